# The toolbar. The screen moves `Bar` to the top edge.
extends: screen
nodes:
  Bar:
    position: [0, 5.45]
    children:
      Select: {instance: ./tool.yaml, with: {name: Select, keys: S}, position: [-7.28, 0]}
      Paint: {instance: ./tool.yaml, with: {name: Paint, keys: B}, position: [-5.99, 0]}
      Erase: {instance: ./tool.yaml, with: {name: Erase, keys: E}, position: [-4.70, 0]}
      Fill: {instance: ./tool.yaml, with: {name: Fill, keys: F}, position: [-3.41, 0]}
      Pick: {instance: ./tool.yaml, with: {name: Pick, keys: I}, position: [-2.12, 0]}
      Rows: {instance: ./tool.yaml, with: {name: Rows, keys: R}, position: [-0.83, 0]}
      Mirror: {instance: ./tool.yaml, with: {name: Mirror, keys: M}, position: [0.46, 0]}
      Undo: {instance: ./tool.yaml, with: {name: Undo, keys: Ctrl+Z}, position: [1.94, 0]}
      Redo: {instance: ./tool.yaml, with: {name: Redo, keys: Ctrl+Y}, position: [3.23, 0]}
      Save: {instance: ./tool.yaml, with: {name: Save, keys: Ctrl+S}, position: [4.51, 0]}
      Test: {instance: ./tool.yaml, with: {name: Test, keys: T}, position: [5.99, 0]}
      Watch: {instance: ./tool.yaml, with: {name: Watch, keys: W}, position: [7.28, 0]}

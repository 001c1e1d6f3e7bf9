# The toolbar. The screen moves `Bar` to the top edge.
extends: screen
nodes:
  Bar:
    position: [0, 5.45]
    children:
      Paint: {instance: ./tool.yaml, with: {name: Paint, keys: B}, position: [-7.12, 0]}
      Erase: {instance: ./tool.yaml, with: {name: Erase, keys: E}, position: [-5.62, 0]}
      Fill: {instance: ./tool.yaml, with: {name: Fill, keys: F}, position: [-4.12, 0]}
      Pick: {instance: ./tool.yaml, with: {name: Pick, keys: I}, position: [-2.62, 0]}
      Mirror: {instance: ./tool.yaml, with: {name: Mirror, keys: M}, position: [-1.12, 0]}
      Undo: {instance: ./tool.yaml, with: {name: Undo, keys: Ctrl+Z}, position: [0.75, 0]}
      Redo: {instance: ./tool.yaml, with: {name: Redo, keys: Ctrl+Y}, position: [2.25, 0]}
      Save: {instance: ./tool.yaml, with: {name: Save, keys: Ctrl+S}, position: [3.75, 0]}
      Test: {instance: ./tool.yaml, with: {name: Test, keys: T}, position: [5.62, 0]}
      Watch: {instance: ./tool.yaml, with: {name: Watch, keys: W}, position: [7.12, 0]}

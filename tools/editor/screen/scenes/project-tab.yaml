container: {gap: 0.06, scroll: true}
layout: {grow: 1}
# `kind` is none, broken, scene or chapters.
vars: {kind: none, fault: "", has_choice: false, is_listed: true, export: ""}
children:
  Fault: {text: {size: 0.25, tint: theme.danger, align: left}, layout: {}, bind: {layout.visible: fault, text.value: fault}}
  Making:
    container: {gap: 0.06}
    layout: {}
    bind: {layout.visible: kind == 'none'}
    children:
      Note: {text: {value: "This level is in no project. A project gives levels an order, chapters and a name.", size: 0.25, tint: theme.dim, align: left}}
      OfLevel: {button: {text: Project of this level, height: 0.5}, command: project_of_level, tooltip: "Saves, and makes a project of this level."}
      OfFolder: {button: {text: Project of this folder, height: 0.5}, command: project_of_folder, tooltip: "Saves, and makes a project of this folder."}
  Names:
    container: {gap: 0.06}
    layout: {}
    bind: {layout.visible: kind == 'scene' or kind == 'chapters'}
    children:
      Title: {instance: ./field.yaml, set: {Label: {text: {value: Title}}}, tooltip: The project’s title. A change to the project is saved at once.}
      Author: {instance: ./field.yaml, set: {Label: {text: {value: Author}}}, tooltip: The project’s author. A change to the project is saved at once.}
  Note:
    text: {value: "This project starts at a scene, and has no chapters.", size: 0.25, tint: theme.dim, align: left}
    layout: {}
    bind: {layout.visible: kind == 'scene'}
  Chapters:
    container: {gap: 0.06}
    layout: {grow: 1}
    bind: {layout.visible: kind == 'chapters'}
    children:
      Curve: {panel: {tint: theme.background, radius: 0.12}, layout: {height: 1.3}, tooltip: "The share of simulated games lost on each level, with its interval. The level in hand is lit, and a spike or a dip is red."}
      List: {container: {gap: 0.03, scroll: true}, layout: {height: 2.2, grow: 1}}
      Order:
        container: {flow: row, gap: 0.06}
        children:
          Up: {button: {text: Up, height: 0.5}, layout: {grow: 1}, bind: {button.enabled: has_choice}, command: move_up, tooltip: Moves the chosen line up.}
          Down: {button: {text: Down, height: 0.5}, layout: {grow: 1}, bind: {button.enabled: has_choice}, command: move_down, tooltip: Moves the chosen line down.}
          Remove: {button: {text: Remove, height: 0.5}, layout: {grow: 1}, bind: {button.enabled: has_choice}, command: remove, tooltip: Takes it off the list. No file is deleted.}
      Adding:
        container: {flow: row, gap: 0.06}
        children:
          Add: {button: {text: Add…, height: 0.5}, layout: {grow: 1}, command: add, tooltip: Adds a level or a chapter.}
          AddEdited:
            button: {text: Add this level, height: 0.5}
            layout: {grow: 1}
            bind: {layout.visible: not is_listed}
            command: add_edited
            tooltip: It is not on the list yet.
  Export:
    button: {height: 0.5}
    layout: {}
    bind: {layout.visible: not fault, button.text: export}
    command: export
    tooltip: Saves, checks, and writes a zip that anyone with hexpop can open.

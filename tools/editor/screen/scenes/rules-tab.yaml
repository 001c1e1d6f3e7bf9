container: {gap: 0.06, scroll: true}
layout: {grow: 1}
vars: {own_rule: "", suggestion: "", is_new: false}
children:
  GoalHeading: {text: {value: Goal, size: 0.28, bold: true, tint: theme.accent, align: left}}
  Goal: {container: {gap: 0.06}}
  Target: {container: {}, layout: {}, bind: {layout.visible: not own_rule}}
  Text: {instance: ./field.yaml, set: {Label: {text: {value: Text}}}, layout: {}, tooltip: {}, bind: {layout.visible: own_rule, tooltip.text: own_rule}}
  Limits: {container: {gap: 0.06}}
  Suggestion:
    button: {height: 0.5}
    bind: {button.text: suggestion, button.enabled: is_new}
    command: use_suggestion
    tooltip: Sets Shots and Par from the simulated games, once the level has been won.
  PlayHeading: {text: {value: Gameplay, size: 0.28, bold: true, tint: theme.accent, align: left, valign: bottom}, layout: {height: 0.5}}
  Play: {container: {gap: 0.06}}

extends: screen-versus
vars: {plays: false, counter: "", state: "", toggle: Pause, ended: false, help: ""}
set:
  Match/Sides/Middle:
    bind: {layout.width: 2.4 if window_height > 9 else 4}
    children:
      Controls: {instance: screen-replay-controls}
  Match/Bar:
    container: {flow: column, gap: 0.1}
    children:
      Controls: {instance: screen-replay-controls}

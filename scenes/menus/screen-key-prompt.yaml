# Waits for the new key of a row of `screen-keys`.
extends: screen-panel
params: {row: 0, versus: false}
with: {width: 6.8}
systems: [screen_key_prompt, menu, commands]
vars: {row: $row, versus: $versus, name: "", refusal: "", by_pad: "", by_keys: ""}
set:
  Dialog/Heading: {text: {size: 0.5}, bind: {text.value: name}}
  Dialog:
    children:
      Advice:
        text: {size: 0.36, tint: theme.accent}
        bind:
          text.value: refusal if refusal else by_pad if device == 'pad' and not versus else by_keys
      Way:
        text: {value: Escape keeps the old one, size: 0.28, tint: theme.dim}
        layout: {}
        bind: {layout.visible: device != 'pad' and device != 'touch'}
      Cancel: {button: Cancel, command: back}

# Any game can open it. The rows of the bubble game show only over that.
extends: screen-panel
with: {heading: Settings}
systems: [menu, settings, commands]
vars:
  bubbles: false
  has_keys: false
  has_languages: false
  sounds_label: Sounds
  music_label: Music
  language_label: Language
set:
  Dialog:
    bind: {layout.width: 7.6 if window_height > 10 else 14.6}
    children:
      Rows:
        container: {scroll: true, gap: 0.16}
        bind: {container.columns: 1 if window_height > 10 else 2}
        children:
          Volume: {slider: {max: 10, step: 1}, setting: volume, bind: {slider.text: sounds_label}}
          Music: {slider: {max: 10, step: 1}, setting: music_volume, bind: {slider.text: music_label}}
          Mute: {toggle: Mute, setting: mute}
          FullScreen: {toggle: Full screen, setting: fullscreen}
          ReducedMotion:
            toggle: Reduced motion
            setting: reduced_motion
            layout: {}
            bind: {layout.visible: bubbles}
          ShortGuide:
            toggle: Short aim guide
            setting: short_guide
            layout: {}
            bind: {layout.visible: bubbles}
          Language:
            button: {image: icon_language}
            setting: language
            layout: {}
            bind: {button.text: language_label, layout.visible: has_languages}
      Buttons:
        container: {flow: row, gap: 0.16}
        children:
          Keys: {button: Keys, setting: keys, layout: {grow: 1}, bind: {layout.visible: has_keys}}
          Progress: {button: Progress, command: progress, layout: {grow: 1}, bind: {layout.visible: bubbles}}
          Back: {button: {text: Back, tint: theme.accent}, command: back, layout: {grow: 1}}

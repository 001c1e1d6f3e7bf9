"""The list of a game's keys, and the dialog that waits for a new one."""

from hexpop.engine import (
    Button,
    Clicked,
    Container,
    Focus,
    KeyPressed,
    Layout,
    SceneClosed,
    System,
    Text,
    Vars,
    close_scene,
    open_scene,
    system,
    tr,
)

from ..session.commands import set_vars
from ..session.controls import first_key, key_name, name_of_key
from ..session.rebinding import preferences_of, rebind, rebindable


@system("screen_keys")
class KeysSystem(System):
    """Adds a row for each action that can be rebound: of one player, or with `versus` of two."""

    listens = (Clicked, SceneClosed)

    def ready(self) -> None:
        preferences_of(self.world)
        self._versus = bool(self.world.resource(Vars).values["versus"])
        # For each row's button: its action, and the texts of its key and its pad button.
        self._rows: dict[int, tuple[str, Text, Text]] = {}

    def process(self, dt: float) -> None:
        world = self.world
        if (preferences := preferences_of(world)) is None or (self._rows and not self.signals):
            return
        actions = rebindable(preferences, versus=self._versus)
        if not self._rows:
            self._rows = dict(self._add_row(*named) for named in actions.items())
            world.resource(Focus).entity = next(iter(self._rows), None)
            set_vars(
                world,
                is_long=len(actions) > 4,
                by_touch=tr("Tap an action, then press its new key"),
                by_pad=tr("Choose an action, then press its new button"),
                by_keys=tr("Choose an action, then press its new key"),
            )
        for button, _ in self.heard(Clicked):
            set_vars(world, outcome="")
            if button in self._rows:
                params = {"row": list(self._rows).index(button), "versus": self._versus}
                open_scene(world, "screen-key-prompt", params)
            elif button == world.node("Dialog/Buttons/Reset"):
                preferences.choose_keys({action: [] for action in actions})
        for _, closed in self.heard(SceneClosed):
            set_vars(world, outcome=closed.result.get("outcome", ""))
        bindings = preferences.bindings
        for action, key, pad in self._rows.values():
            first = first_key(bindings, action) or first_key(bindings, action, "MOUSE")
            key.value, on_pad = name_of_key(first), key_name(bindings, action, "PAD")
            pad.value = "" if self._versus else tr("pad {button}", button=on_pad)

    def _add_row(self, action: str, name: str) -> tuple[int, tuple[str, Text, Text]]:
        world, flow = self.world, Container("row", gap=0.1, padding=0.2, align="center")
        row = world.spawn(Button(), flow, parent=world.node("Dialog/Rows"))
        label = Text(name, 0.28, "theme.text", "left", lines=2)
        key = Text("", 0.28, "theme.accent", "right", bold=True, lines=2)
        pad = Text("", 0.25, "theme.note", "right", lines=2)
        world.spawn(label, Layout(width=2, grow=1), parent=row)
        world.spawn(key, Layout(width=2), parent=row)
        world.spawn(pad, Layout(width=1.5, visible=not self._versus), parent=row)
        return row, (action, key, pad)


@system("screen_key_prompt")
class KeyPromptSystem(System):
    """Gives the next key to the action in the list's `row`, or says why it cannot."""

    listens = (KeyPressed,)

    def ready(self) -> None:
        preferences_of(self.world)
        self.world.resource(Focus).by_keys = False  # Enter is a key like any other.

    def process(self, dt: float) -> None:
        world, given = self.world, self.world.resource(Vars).values
        if (preferences := preferences_of(world)) is None:
            return
        actions = rebindable(preferences, versus=bool(given["versus"]))
        action = next((a for row, a in enumerate(actions) if row == given["row"]), None)
        if action is None:  # Its project has been saved without it.
            close_scene(world)
            return
        set_vars(
            world, name=actions[action], by_pad=tr("Press a button…"), by_keys=tr("Press a key…")
        )
        for _, press in self.heard(KeyPressed):
            if press.key == "ESCAPE" or (given["versus"] and press.key.startswith("PAD_")):
                close_scene(world)
                return
            if press.key and press.device != "mouse":
                try:
                    close_scene(world, {"outcome": rebind(preferences, actions, action, press.key)})
                    return
                except ValueError as refusal:
                    set_vars(world, refusal=str(refusal))

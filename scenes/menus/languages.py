"""The list of a game's languages."""

from hexpop.engine import Button, Clicked, Focus, System, close_scene, system, tr

from ..session.rebinding import languages_of, preferences_of


@system("screen_languages")
class LanguagesSystem(System):
    """Adds a button for each language, and one that leaves the choice to the player's system."""

    listens = (Clicked,)

    def ready(self) -> None:
        preferences_of(self.world)
        self._codes: dict[int, str] = {}

    def process(self, dt: float) -> None:
        world = self.world
        preferences, languages = preferences_of(world), languages_of(world)
        if preferences is None or languages is None:
            return
        if not self._codes:
            chosen = preferences.get("language")
            self._add("", Button(tr("Automatic"), chosen=chosen not in languages.codes))
            for language in map(languages.language, languages.codes):
                # In English, which can always be drawn.
                name = language.name if language.has_font else f"{language.english_name}: no font"
                button = Button(name, enabled=language.has_font, chosen=language.code == chosen)
                self._add(language.code, button)
        for node, _ in self.heard(Clicked):
            if node in self._codes:
                preferences.change(language=self._codes[node])
                close_scene(world)

    def _add(self, code: str, button: Button) -> None:
        node = self.world.spawn(button, parent=self.world.node("Dialog/Rows"))
        self._codes[node] = code
        if button.chosen and button.enabled:
            self.world.resource(Focus).entity = node

"""The game's menus: each a scene, with a system beside it if it needs one.

They use only the engine's public names, as anyone's scenes and systems would.
"""

from . import keys, languages, levels, settings, title  # noqa: F401 - importing registers them

"""Asks about a project's plugins, and keeps the answer.

if plugins := untrusted_plugins(path):
    if ask(trust_warning(plugins)):
        grant_trust(plugins)
"""

import json
from pathlib import Path

from ..errors import HexpopError, describe_os_error
from ..plugin_sets import NO_PLUGINS, PluginSet
from ..scene.finder import builtin_name
from ..scene.trust import is_trusted, plugins_of, trust_file, trust_record
from ..scene.trust import trust_warning as trust_warning
from .files import write_atomically


def untrusted_plugins(path: Path) -> PluginSet | None:
    """What to ask about before a scene or a project opens, if anything. Raises SceneError."""
    plugins = NO_PLUGINS if builtin_name(path) else plugins_of(path)
    return None if is_trusted(plugins) else plugins


def grant_trust(plugins: PluginSet) -> None:
    """Remember that the user trusts these plugins. Raises HexpopError if that cannot be kept."""
    try:
        write_atomically(trust_file(plugins), json.dumps(trust_record(plugins), indent=2) + "\n")
    except OSError as error:
        raise HexpopError(f"your trust could not be saved: {describe_os_error(error)}") from error

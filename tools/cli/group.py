"""The `hexpop` command. Each subcommand lives in a module that is imported only when it runs."""

import errno
import importlib
import os
import sys
from typing import Any

import click

from ...engine.errors import HexpopError, describe_failure, describe_os_error
from ...engine.project.plugin_sets import any_loaded
from ...engine.project.plugins import LOADED
from ...engine.scene.read.problems import unknown
from .common import plugin_option, say

# Each subcommand, and the module that defines a function of that name.
_COMMANDS = {
    "play": "playing",
    "versus": "versus",
    "render": "playing",
    "replay": "playing",
    "new": "authoring",
    "check": "checking",
    "tree": "authoring",
    "schema": "authoring",
    "edit": "editing",
    "solve": "solving",
    "report": "reporting",
    "generate": "generating",
    "import": "importing",
    "share": "sharing",
    "translate": "translating",
    "export": "exporting",
}


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            advice = "; to play a level, run `hexpop play LEVEL`" * ("." in cmd_name)
            ctx.fail(unknown("command", cmd_name, _COMMANDS) + advice)
        module = importlib.import_module(f".{_COMMANDS[cmd_name]}", __package__)
        commands = (item for item in vars(module).values() if isinstance(item, click.Command))
        return next(command for command in commands if command.name == cmd_name)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # pydantic would search every installed package for plugins of its own.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        try:
            return super().main(*args, **kwargs)
        except HexpopError as error:
            say(str(error), err=True)
        except FileExistsError as error:
            say(f"{error.filename} exists; choose another name, or give --force", err=True)
        except OSError as error:
            say(describe_os_error(error), err=True)
        except Exception as error:
            cause = error.__context__
            # Before Python 3.13, `Path.resolve` turns a loop of links into a RuntimeError.
            if (
                isinstance(error, RuntimeError)
                and isinstance(cause, OSError)
                and cause.errno == errno.ELOOP
            ):
                say(describe_os_error(cause), err=True)
            elif LOADED or any_loaded():
                say(
                    f"stopped by an error, with a plugin loaded: {describe_failure(error)}",
                    err=True,
                )
            else:
                raise
        sys.exit(1)


@click.group(
    cls=_Group,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@plugin_option
@click.version_option(package_name="hexpop")
@click.pass_context
def main(context: click.Context) -> None:
    """A bubble shooter, and tools for its levels. With no command, plays the game."""
    if context.invoked_subcommand is None:
        from .playing import play

        play.invoke(play.make_context("play", [], context))

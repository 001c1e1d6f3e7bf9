"""The commands that leave the title and the level pages, either of which may be a game's first."""

from functools import partial

from hexpop.engine import Focus, World, tr

from ..session.commands import Command, MenuHost, offer, session_of, set_vars


def offer_way_out(world: World) -> None:
    """Where leaving would end the game, `quit` says so, and `back` only points to its button."""
    session, leave = session_of(world), world.get(world.root, MenuHost).leave
    if leave:
        offer(world, {"quit": leave, "back": leave})
    else:
        end = session.quit if session.can_close else None
        offer(world, {"quit": end, "back": end and partial(_focus_quit, world)})
    set_vars(world, quit_label=tr("Back") if leave else tr("Quit"))


def _focus_quit(world: World) -> None:
    for button, command in world.query(Command):
        if command.name == "quit":
            world.resource(Focus).entity = button

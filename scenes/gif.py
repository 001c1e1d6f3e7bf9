"""A replay as an animated GIF."""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ..engine.files import write_atomically
from ..engine.frame import Frame
from ..engine.runner import photograph
from .playback import Playback
from .replay import Replay
from .views.level import LevelView

_SIZE = (560, 420)
_FRAME_SECONDS = 0.05
# Pillow holds every frame in memory, so a long game is shown faster.
_MOVES_AT_FULL_LENGTH = 30
_END_SECONDS = 1.2


def export_gif(replay: Replay, path: Path, *, overwrite: bool = False) -> None:
    """Raises FileExistsError rather than replace a file unasked."""
    replay.verify()
    frames = (
        f.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE) for f in _film(replay)
    )
    content = io.BytesIO()
    next(frames).save(
        content, "GIF", save_all=True, append_images=frames, duration=1000 * _FRAME_SECONDS, loop=0
    )
    write_atomically(path, content.getvalue(), overwrite=overwrite)


def _film(replay: Replay) -> Iterator[Image.Image]:
    step = _FRAME_SECONDS * max(1, len(replay.moves) / _MOVES_AT_FULL_LENGTH)
    with replay.start() as game:
        playback, view, left = Playback(game, replay.moves), LevelView(game), _END_SECONDS
        while left > 0:
            view.draw(frame := Frame(*_SIZE))
            yield photograph(frame)
            playback.update(step)
            view.update(step)
            left -= _FRAME_SECONDS * playback.finished

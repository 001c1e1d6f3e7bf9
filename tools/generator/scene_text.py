"""Writes a design as a scene file."""

from ...engine.board.grid import Grid
from ...engine.scene.compose import FORMAT
from ...engine.scene.picture import LETTERS, draw_picture
from .design import COLORED_PIECES, Design

_LETTER_OF = {color: letter for letter, color in LETTERS.items()}
# A coloured kind takes the next of its letters for each further colour.
_TOKENS = {
    "anchor": "A",
    "bomb": "X",
    "ice": "IJL",
    "key": "K",
    "rainbow": "N",
    "star": "T",
    "stone": "S",
}


def scene_text(design: Design, **more_rules: int) -> str:
    tokens = {spot: _LETTER_OF[color] for spot, color in design.colors.items()}
    legend: dict[str, str] = {}
    for spot, kind in design.pieces.items():
        colored = f"{{instance: {kind}, color: {design.colors[spot]}}}"
        node = colored if kind in COLORED_PIECES else kind
        if node not in legend:
            legend[node] = next(token for token in _TOKENS[kind] if token not in legend.values())
        tokens[spot] = legend[node]

    edge = max(spot.x for spot in tokens)
    cells = {((spot.x + edge) // 2, spot.row): token for spot, token in tokens.items()}
    sections = {
        "rules:": [f"{key}: {value}" for key, value in (more_rules | design.rules).items()],
        "legend:": [f"{token}: {node}" for node, token in legend.items()],
        "board: |": draw_picture(Grid(edge + 1), cells).splitlines(),
    }
    lines = [f"format: {FORMAT}", f"name: {design.name}"]
    for heading, rows in sections.items():
        if rows:
            lines += ["", heading, *(f"  {row}" for row in rows)]
    return "\n".join(lines) + "\n"

"""The wording and the glyphs that both terminal views share."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.report import printable
from minesweeper.views import tiles
from minesweeper.views.risks import LABELS, band_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board

COLUMNS = 36
FACE_COLUMNS = range(11, 16)
ODDS = len(tiles.GLYPHS) - 1  # ODDS + a band is its tile.
GLYPHS = tiles.GLYPHS + "+:oO#*"
_FACES = (":-)", ":-o", "B-)", "X-(")
_ENDINGS = {"won": N_("You win!"), "lost": N_("Game over")}
_MARKS = {
    tiles.PROVED_SAFE: N_("ticked"),
    tiles.GHOST_FLAG: N_("marked mine"),
    tiles.PROVED_FLAG: N_("marked mine, flagged"),
    tiles.SHADED: N_("striped"),
}


def tile_at(board: Board, index: int) -> int:
    """A cell's place in GLYPHS."""
    band = band_at(board, index)
    return ODDS + band if band else tiles.tile_at(board, index)


def is_boxed(tile: int) -> bool:
    """Whether it is a number that a hint speaks of."""
    return tiles.MARKED <= tile <= ODDS


def key_lines(board: Board, columns: int) -> list[list[tuple[int, str]]]:
    """The odds or the marks that are on show, each a tile and its name, in lines of some width.

    An entry takes three columns more than its name, and there are two between entries.
    """
    if board.risks is None:
        shown = sorted({tile_at(board, cell) for cell in board.marks})
        key = [(tile, _(_MARKS[tile])) for tile in shown if tile in _MARKS]
        key += [(tile, _("boxed")) for tile in shown if is_boxed(tile)][:1]
    else:
        key = [(tile, _(label)) for tile, label in enumerate(LABELS, ODDS + 1)]
    lines: list[list[tuple[int, str]]] = []
    room = 0
    for tile, label in key:
        if len(label) + 3 > room:
            lines.append([])
            room = columns
        lines[-1].append((tile, label))
        room -= len(label) + 5
    return lines


def status_line(board: Board) -> str:
    """The counters and the face."""
    # Translators: The first word has five letters, so that a click finds the face.
    counters = _("Mines {0:<4} {1}  Time {2:<3}")
    counters = counters.format(board.mines_left, _FACES[board.face], board.seconds)
    return counters + "  " + _(_ENDINGS[board.state]) if board.state in _ENDINGS else counters


def row_line(row: tuple[str, str], selected: bool) -> str:
    """A page's row, with its value at the right."""
    label, value = row
    label = label[: max(0, COLUMNS - len(value) - bool(value))]
    gap = " " * max(1 if value else 0, COLUMNS - len(label) - len(value))
    return printable(f"{'>' if selected else ' '} {label}{gap}{value} ")

"""The wording that both terminal views share."""

from __future__ import annotations

from minesweeper.report import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board

COLUMNS = 36
FACE_COLUMNS = range(11, 16)
_FACES = (":-)", ":-o", "B-)", "X-(")
_ENDINGS = {"won": "  You win!", "lost": "  Game over"}


def status_line(board: Board) -> str:
    """The counters and the face."""
    counters = f"Mines {board.mines_left:<4} {_FACES[board.face]}  Time {board.seconds:<3}"
    return counters + _ENDINGS.get(board.state, "")


def row_line(row: tuple[str, str], selected: bool) -> str:
    """A page's row, with its value at the right."""
    label, value = row
    gap = " " * max(1 if value else 0, COLUMNS - len(label) - len(value))
    return printable(f"{'>' if selected else ' '} {label}{gap}{value} ")

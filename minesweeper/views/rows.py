"""What a click or a touch on a page's row means, whichever view shows it."""

from __future__ import annotations

from minesweeper.actions import LEFT, PAYLOAD_SHIFT, POINT, REVEAL, RIGHT, TYPE
from minesweeper.scene import KEYS, STEPPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Page


def on_row(page: Page, row: int, column: int, columns: int) -> list[int]:
    """The actions for a press on one character of a row that is `columns` wide."""
    (label, value), action = page.rows[row], REVEAL
    if page.kinds.get(row) == KEYS:
        keys = [place for place, key in enumerate(label) if key not in " []"]
        action = TYPE | ord(label[min(keys, key=lambda at: abs(at - column))]) << PAYLOAD_SHIFT
    elif page.kinds.get(row) == STEPPER and column >= columns - len(value) - 2:
        action = LEFT if 2 * (columns - column) > len(value) else RIGHT
    return [POINT | row << PAYLOAD_SHIFT, action]

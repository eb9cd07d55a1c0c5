"""What to say about a position, and which cells to mark.

`logic/` finds a proof, proof.py lays it out in steps, and words.py and reasons.py have
every sentence.
"""

from __future__ import annotations

from minesweeper import memory
from minesweeper.language import _
from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE, SAFEST, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.logic import Hint, Position, Steps, Verdict

# The reasoner is unloaded once it has answered, to make room for words.py.
_REASONER = ("minesweeper.logic.",)


class Advice:
    """One page: its `text`, and the cells that it speaks of, by index."""

    cell: int | None = None  # Where the cursor goes.
    uses_count = False  # Whether the count of mines must stay in view.
    gives_reason = False  # Whether a first page also names the one number that proves it.

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.steps: list[Advice] = []  # The pages that follow this one.
        self.safe: list[int] = []
        self.safest: list[int] = []
        self.clues: list[int] = []
        self.shared: list[int] = []
        self.mines: list[int] = []
        self.safes: list[int] = []  # Safe cells that the proof leans on.

    def marks(self) -> dict[int, int]:
        """The mark of each cell that this page speaks of."""
        marks = {}
        for mark, cells in (
            (CLUE, self.clues),
            (GHOST, self.mines),
            (KNOWN_SAFE, self.safes),
            (SAFE, self.safe),
            (SHARED, self.shared),
            (SAFEST, self.safest),
        ):
            for cell in cells:
                marks[cell] = mark
        return marks

    def pages(
        self, shortcut: str, button: str, over: bool
    ) -> list[tuple[str, dict[int, int], bool, str]]:
        """Each page's note, marks, `uses_count` and keys.

        The keys are its page number and how to turn the page: by the rig's hint `shortcut`, by its
        REVEAL `button` on the note, or by pausing. Once a game is `over`, pages turn unasked.
        """
        if button == _("Tap"):
            shortcut = shortcut or _("tap this note")
        elif not shortcut:
            shortcut = _("click this note") if button == _("Click") else _("pause")
        pages = []
        for number, step in enumerate([self] + self.steps, 1):
            keys = f"{number}/{len(self.steps) + 1}" if self.steps else ""
            if number <= len(self.steps) and not over:
                is_more = number > 1 or self.gives_reason
                keys += "   " + (_("{0}: more") if is_more else _("{0}: why")).format(shortcut)
            pages.append((step.text, step.marks(), step.uses_count, keys))
        return pages


def hinting(position: Position, near: int, name_mines: bool, told: Sequence[int]) -> Steps[Hint]:
    """The next move of a game under way. The player was `told` of some cells already."""
    from minesweeper.logic.hints import Adviser

    hint = yield from Adviser(position, near, name_mines, told).think()
    assert hint is not None
    memory.forget(_REASONER)
    return hint


def judging(position: Position, cell: int) -> Steps[Verdict]:
    """The verdict on opening a covered cell."""
    from minesweeper.logic.hints import Judge

    verdict = yield from Judge(position, cell).judging()
    memory.forget(_REASONER)
    return verdict


def percent(risk: float) -> str:
    """A risk as a percentage, which is never 0% or 100%."""
    return f"{min(99, max(1, int(risk * 100 + 0.5)))}%"

"""Follows a game from move to move, which is far quicker than starting afresh at each."""

from __future__ import annotations

from minesweeper.logic import TWO_NUMBERS
from minesweeper.logic.reasoner import IS_MINE, IS_SAFE, NUMBER, UNDECIDED, Reasoner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.logic import Steps


class Follower(Reasoner):
    """Starts from a position, and is shown each number that the player has opened since."""

    _wanted: Sequence[int] = ()

    def see(self, cell: int, number: int) -> None:
        """A cell that was covered is now open."""
        if self.state[cell] & UNDECIDED:
            self.decide(cell, False)
        self.state[cell] = NUMBER
        self.room[cell] = len(self.round_about(cell, UNDECIDED))
        self.owed[cell] = number - len(self.round_about(cell, IS_MINE))

    def knows_safe(self, cells: Sequence[int]) -> bool:
        """Whether all these cells are proved safe already."""
        return all(self.state[cell] & IS_SAFE for cell in cells)

    def proving_safe(self, cells: Sequence[int]) -> Steps[bool]:
        """Whether single numbers and pairs can prove all these cells safe."""
        self._wanted = cells
        yield from self.reasoning()
        return self.knows_safe(cells)

    def reach(self) -> int:
        return 0 if self.knows_safe(self._wanted) else TWO_NUMBERS

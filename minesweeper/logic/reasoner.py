"""Proves cells in rounds, each by the simplest rule that proves anything."""

from __future__ import annotations

from minesweeper.logic import COVERED, FRONTIER, MINE_COUNT, ONE_NUMBER, TWO_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from minesweeper.logic import Position, Steps

# The bits of a cell's state. A cell that a round proves stays UNDECIDED until the round ends.
UNDECIDED, NUMBER, IS_SAFE, IS_MINE = 1, 2, 4, 8
AWAITED = 16  # A number beside a proved cell that the player has yet to act on.
GATHERING, ON_EDGE = 32, 64  # Only counting.py uses these bits.
_PROOFS_PER_STEP = 6


class ConflictError(Exception):
    """The numbers cannot all be right. Its argument is the cell at which that came to light."""


class Reasoner:
    """A subclass says how far to go in `reach`, and hears the results in `prove` and `weigh`.

    Flags are no evidence. A proof leans only on the numbers, and on earlier rounds.
    """

    is_thorough = False  # Whether a round of counting goes on after it has proved something.

    def __init__(self, position: Position) -> None:
        size = position.grid.size
        self.position = position
        self.grid = position.grid
        # For a number, `owed` counts the mines not yet found, and `room` the undecided neighbours.
        self.state, self.owed, self.room = position.work or [bytearray(size) for _ in range(3)]
        self.mines_left = position.mines or 0
        self.cells_left = 0  # How many cells are undecided.
        self.rule = ONE_NUMBER  # The rule that is being applied.
        self.found: list[int] = []  # The cells that this round has proved.
        self.is_weighed = False  # Whether `weigh` has been told the odds.
        self.is_past_limit = False  # Whether a count was given up as too much work.

    def survey(self) -> Steps[None]:
        """Read the position. This comes before anything else."""
        cells, steps = self.position.cells, self.grid.steps
        state, owed, room = self.state, self.owed, self.room
        for index in range(len(cells)):
            covered = 0
            if cells[index] >= COVERED:
                state[index], owed[index] = UNDECIDED, 0
                self.cells_left += 1
            else:
                state[index], owed[index] = NUMBER, cells[index]
                for step in steps(index):
                    if cells[index + step] >= COVERED:
                        covered += 1
                if covered < cells[index]:
                    raise ConflictError(index)
            room[index] = covered
            if index & 15 == 15:
                yield

    def reach(self) -> int:
        """The hardest rule to try in the next round, or 0 to stop."""
        return MINE_COUNT

    def reasoning(self) -> Steps[None]:
        """Go round by round, until `reach` says to stop or nothing more can be proved."""
        while reach := self.reach():
            self.rule = ONE_NUMBER
            yield from self._by_single_numbers()
            if not self.found and reach >= TWO_NUMBERS:
                self.rule = TWO_NUMBERS
                yield from self._by_pairs()
            if not self.found and reach >= FRONTIER:
                from minesweeper.logic.counting import Counter, by_counting

                yield from by_counting(self, Counter())
            if not self.found:
                return
            yield from self.ending_round()

    def prove(self, clues: Sequence[int], cells: Collection[int], mine: bool) -> None:
        """The numbers in `clues` prove that these cells are all mines, or all safe."""
        state = self.state
        for cell in cells:
            if not state[cell] & (IS_SAFE | IS_MINE):
                state[cell] |= IS_MINE if mine else IS_SAFE
                self.found.append(cell)

    def weigh(self, cells: Collection[int], part: int, whole: int) -> None:
        """Each of these cells has a mine in `part` of `whole` ways, which is not certain."""

    def ending_round(self) -> Steps[None]:
        """Decide the cells that the round has proved, so that the next can lean on them."""
        while self.found:
            cell = self.found.pop()
            self.decide(cell, self.state[cell] & IS_MINE > 0)
            if not len(self.found) & 7:
                yield

    def decide(self, cell: int, mine: bool) -> None:
        """Take an undecided cell as a mine, or as safe."""
        state, room, owed = self.state, self.room, self.owed
        for number in self.round_about(cell, NUMBER):
            if owed[number] == (0 if mine else room[number]):
                raise ConflictError(number)
            room[number] -= 1
            owed[number] -= mine
        state[cell] &= ~UNDECIDED
        self.cells_left -= 1
        self.mines_left -= mine

    def numbers(self) -> Iterator[int]:
        """The numbers that still have undecided neighbours."""
        room = self.room
        for index in range(len(room)):
            if room[index]:
                yield index

    def round_about(self, index: int, bits: int) -> list[int]:
        """The neighbours whose state has any of these bits."""
        state, cells = self.state, []
        for step in self.grid.steps(index):
            if state[index + step] & bits:
                cells.append(index + step)
        return cells

    def _by_single_numbers(self) -> Steps[None]:
        """Find the numbers that have all their mines, or just enough room for them."""
        room, owed, proofs = self.room, self.owed, 0
        for number in self.numbers():
            if not owed[number] or owed[number] == room[number]:
                self.prove((number,), self.round_about(number, UNDECIDED), owed[number] > 0)
                proofs += 1
                if proofs % _PROOFS_PER_STEP == 0:
                    yield

    def _by_pairs(self) -> Steps[None]:
        """Find numbers that owe so much more than a neighbour that all unshared cells are mines.

        The neighbour's mines then all lie in the shared cells, so its other cells are safe.
        """
        room, owed = self.room, self.owed
        for number in self.numbers():
            cells = self.round_about(number, UNDECIDED)
            touching = []
            for cell in cells:
                touching += self.round_about(cell, NUMBER)
            for place, other in enumerate(touching):
                shared = touching.count(other)
                own = room[number] - shared
                useful = owed[number] - owed[other] == own and (own or room[other] > shared)
                if useful and touching.index(other) == place:
                    theirs = self.round_about(other, UNDECIDED)
                    self.prove((number, other), _without(theirs, cells), False)
                    self.prove((number, other), _without(cells, theirs), True)
            yield


def _without(cells: list[int], others: list[int]) -> list[int]:
    return [cell for cell in cells if cell not in others]

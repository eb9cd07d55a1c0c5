"""What a player can prove from one number, or from two."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, MINE, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterator

    from minesweeper.game.grid import Grid
    from minesweeper.game.rules import Game

    # Takes the numbers that prove something, the cells, and whether those are mines.
    Prove = Callable[[tuple[int, ...], Collection[int], bool], None]

_PROOFS_PER_STEP = 6


def visible_cells(game: Game) -> bytearray:
    """The open numbers, and 0 for all else. On a lost game, just before the fatal move."""
    visible = bytearray(game.cells)
    for index in range(len(visible)):
        if visible[index] & (MINE | REVEALED) != REVEALED:
            visible[index] = 0
    for index in game.changed if game.state == "lost" else ():
        visible[index] = 0
    return visible


class Knowledge:
    """The open numbers, and what has been proved from them.

    `visible` holds a byte a cell: REVEALED and a count, or nothing. All of it is bytes,
    and proofs are passed on as they are found, because a board has little heap to spare.
    """

    def __init__(self, grid: Grid, visible: bytearray, mines: int) -> None:
        self.grid = grid
        self.visible = visible
        self.mines = mines  # Not yet located.
        self.undecided = bytearray(grid.size)
        self.owed = bytearray(grid.size)  # Of a number: its mines that are not yet located.
        self.room = bytearray(grid.size)  # Of a number: its undecided neighbours.
        # For gathering frontiers. It is made now, as later the heap may lack so large a piece.
        self.seen = bytearray(grid.size)

    def survey(self) -> Iterator[None]:
        """Read the board."""
        visible, room, steps = self.visible, self.room, self.grid.steps
        for index in range(len(visible)):
            if visible[index]:
                self.owed[index] = visible[index] & COUNT
            else:
                self.undecided[index] = 1
                for step in steps(index):
                    if visible[index + step]:
                        room[index + step] += 1
            if index & 15 == 15:
                yield

    def numbers(self) -> Iterator[int]:
        """Those that still have undecided neighbours."""
        room = self.room
        for index in range(len(room)):
            if room[index]:
                yield index

    def cells_round(self, number: int) -> list[int]:
        """The undecided neighbours of a number."""
        return self._round(number, self.undecided)

    def numbers_round(self, cell: int) -> list[int]:
        """The open neighbours of a cell."""
        return self._round(cell, self.visible)

    def decide(self, cell: int, mine: bool) -> None:
        """Record that an undecided cell is safe, or a mine."""
        visible, room, owed = self.visible, self.room, self.owed
        self.undecided[cell] = 0
        self.mines -= mine
        for step in self.grid.steps(cell):
            if visible[cell + step]:
                room[cell + step] -= 1
                owed[cell + step] -= mine

    def by_single_numbers(self, prove: Prove) -> Iterator[None]:
        """Find the numbers that have all their mines, or just enough room for them."""
        room, owed, proofs = self.room, self.owed, 0
        for number in self.numbers():
            if not owed[number] or owed[number] == room[number]:
                prove((number,), self.cells_round(number), owed[number] > 0)
                proofs += 1
                if proofs % _PROOFS_PER_STEP == 0:
                    yield

    def by_pairs(self, prove: Prove) -> Iterator[None]:
        """Find numbers that owe so many more mines than a neighbour that their own cells are full.

        The neighbour's mines then all lie in the shared cells, so its other cells are safe.
        """
        room, owed = self.room, self.owed
        for number in self.numbers():
            cells = self.cells_round(number)
            touching = []
            for cell in cells:
                touching += self.numbers_round(cell)
            for place, other in enumerate(touching):
                shared = touching.count(other)
                own = room[number] - shared
                useful = owed[number] - owed[other] == own and (own or room[other] > shared)
                if useful and touching.index(other) == place:
                    theirs = self.cells_round(other)
                    prove((number, other), _without(theirs, cells), False)
                    prove((number, other), _without(cells, theirs), True)
            yield

    def _round(self, index: int, wanted: bytearray) -> list[int]:
        found = []
        for step in self.grid.steps(index):
            if wanted[index + step]:
                found.append(index + step)
        return found


def _without(cells: list[int], others: list[int]) -> list[int]:
    return [cell for cell in cells if cell not in others]

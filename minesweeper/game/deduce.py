"""What a player can prove from one number, or from two."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.grid import Grid

    # The numbers that prove it, the cells that are safe, and those that are mines.
    Proof = tuple[tuple[int, ...], list[int], list[int]]

_NUMBERS_PER_STEP = 16


class Knowledge:
    """The open numbers, and what has been proved from them.

    `visible` holds a byte a cell: REVEALED and a count, or nothing.
    """

    def __init__(self, grid: Grid, visible: bytearray, mines: int) -> None:
        self.grid = grid
        self.visible = visible
        self.mines = mines  # Not yet located.
        self.undecided = bytearray(grid.size)
        self.owed = bytearray(grid.size)  # Of a number: its mines that are not yet located.
        self.room = bytearray(grid.size)  # Of a number: its undecided neighbours.
        self.numbers: list[int] = []  # Those that may still have room.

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
            if index & 63 == 63:
                yield
        self.numbers = [index for index in range(len(room)) if room[index]]

    def cells_round(self, number: int) -> list[int]:
        """The undecided neighbours of a number."""
        undecided = self.undecided
        return [number + step for step in self.grid.steps(number) if undecided[number + step]]

    def numbers_round(self, cell: int) -> list[int]:
        """The open neighbours of a cell."""
        visible = self.visible
        return [cell + step for step in self.grid.steps(cell) if visible[cell + step] & REVEALED]

    def decide(self, cell: int, mine: bool) -> None:
        """Record that an undecided cell is safe, or a mine."""
        visible, room, owed = self.visible, self.room, self.owed
        self.undecided[cell] = 0
        self.mines -= mine
        for step in self.grid.steps(cell):
            if visible[cell + step]:
                room[cell + step] -= 1
                owed[cell + step] -= mine

    def by_single_numbers(self, proofs: list[Proof]) -> Iterator[None]:
        """Find the numbers that have all their mines, or just enough room for them."""
        room, owed = self.room, self.owed
        self.numbers = [number for number in self.numbers if room[number]]
        for number in self.numbers:
            if not owed[number]:
                proofs.append(((number,), self.cells_round(number), []))
            elif owed[number] == room[number]:
                proofs.append(((number,), [], self.cells_round(number)))
            else:
                continue
            if len(proofs) % _NUMBERS_PER_STEP == 0:
                yield

    def by_pairs(self, proofs: list[Proof]) -> Iterator[None]:
        """Find numbers that owe so many more mines than a neighbour that their own cells are full.

        The neighbour's mines then all lie in the shared cells, so its other cells are safe.
        """
        room, owed = self.room, self.owed
        for number in self.numbers:
            cells = self.cells_round(number)
            shared: dict[int, int] = {}
            for cell in cells:
                for other in self.numbers_round(cell):
                    shared[other] = shared.get(other, 0) + 1
            for other in sorted(shared):
                own = room[number] - shared[other]
                if owed[number] - owed[other] == own and (own or room[other] > shared[other]):
                    theirs = self.cells_round(other)
                    safe = [cell for cell in theirs if cell not in cells]
                    mines = [cell for cell in cells if cell not in theirs]
                    proofs.append(((number, other), safe, mines))
            yield

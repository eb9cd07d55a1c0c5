"""Moves mines until a board can be finished by logic alone.

A set of cells is a list of rows, and a row is an integer with a bit a cell, so a few shifts
apply a rule to a whole row. On a board those integers need no heap, up to 27 columns.

The dealer knows the mines, so it need not count. A player can use a number exactly when
the undecided cells round it are all safe, or all mines. A player can use two side-by-side
numbers exactly when the cells that only one touches are all mines, and those that only the
other touches are all safe. Neither proof depends on a cell that it leaves undecided, so
moving a mine between undecided cells keeps every earlier step valid.

Seeds and board codes depend on every choice made here: see docs/formats.md before editing.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from minesweeper.game.rng import Random
    from minesweeper.grid import Grid

_MARGIN = 2  # Empty rows above and below, so that no rule looks outside its list.
_SMALL_BOARD = 300
_LARGEST_PANEL = 1100
_CHECKPOINTS = 12


def _widen(cells: int) -> int:
    return cells | cells << 1 | cells >> 1


def _work_limit(grid: Grid) -> int:
    """Under two seconds' work. A limit on time would let one seed give different boards."""
    if grid.size > _LARGEST_PANEL:
        return 1_000_000  # Only computers deal these.
    return 6000 if grid.cols <= 27 else 3200


class Dealer:
    """Plays one board as a perfect player would, and mends it wherever that player is stuck."""

    uses_pairs = True

    def __init__(self, grid: Grid, mines: set[int], spared: list[int], rng: Random) -> None:
        self.solved = False
        self.work_limit = _work_limit(grid)
        self._grid = grid
        self._layout = mines
        self._rng = rng
        self._board = [0] * _MARGIN + [(1 << grid.cols) - 1] * grid.rows + [0] * _MARGIN
        self._all_mines = self._to_rows(mines)
        self._spared = self._to_rows(spared)
        # The open cells, and the undecided ones that are really safe, and really mines.
        self._open, self._safe, self._mines = (
            self._to_rows(()),
            self._to_rows(()),
            self._to_rows(()),
        )
        self._checkpoints: list[list[int]] = []  # What was undecided at earlier moments.
        self._fresh = bytearray(len(self._board))  # Rows whose numbers may prove something new.
        self._look_back = 2
        self.work = 0

    def deal(self, first: int, *others: int) -> Iterator[None]:
        """Play from these open cells in steps, changing the mines. `solved` tells how it ended."""
        grid, opened = self._grid, self._to_rows((first,) + others)
        self._checkpoints.append([a ^ b for a, b in zip(self._board, opened)])
        self._rewind()
        fresh, limit, tries = self._fresh, self.work_limit, 0
        sweeps = (range(len(fresh)), range(len(fresh) - 1, -1, -1))
        turn = checkpoint_at = 0
        while self.work < limit:
            turn += 1
            progress = False
            for row in sweeps[turn & 1]:
                if fresh[row] and self._use_row(row):
                    progress = True
            self.work += 1 + grid.rows // 16
            yield
            if progress or (self.uses_pairs and self._use_stacked_pairs()):
                tries = 0
                if self.work >= checkpoint_at:
                    checkpoint_at = self.work + grid.size // _CHECKPOINTS
                    self._checkpoints.append(self._undecided())
            elif any(self._safe):
                tries += 1
                yield
                self._mend(tries)
                yield
            else:
                self.solved = True
                return

    def _use_row(self, row: int) -> bool:
        """Use the numbers in one row, singly and in pairs."""
        self._fresh[row] = 0
        numbers = self._open[row]
        if not numbers:
            return False
        self.work += 1
        safe, mines = self._safe, self._mines
        safe_columns = safe[row - 1] | safe[row] | safe[row + 1]
        mine_columns = mines[row - 1] | mines[row] | mines[row + 1]
        torn = safe_columns | safe_columns << 1 | safe_columns >> 1
        torn &= mine_columns | mine_columns << 1 | mine_columns >> 1
        usable = numbers & ~torn
        # A bit of `pairs` is the left of two numbers. Their own columns are at -1 and +2.
        torn = (safe_columns << 1 | mine_columns >> 2) & (mine_columns << 1 | safe_columns >> 2)
        pairs = numbers & numbers >> 1 & ~torn if self.uses_pairs else 0
        decided = usable | usable << 1 | usable >> 1 | pairs >> 1 | pairs << 2
        if not decided & (safe_columns | mine_columns):
            return False
        for near in range(row - 1, row + 2):
            if (safe[near] | mines[near]) & decided:
                self._decide(near, decided)
        return True

    def _use_stacked_pairs(self) -> bool:
        """Use numbers with those just below them. Their own rows are at -1 and +2."""
        safe, mines, numbers, found = self._safe, self._mines, self._open, False
        for row in range(_MARGIN, len(safe) - _MARGIN - 1):
            above, below = row - 1, row + 2
            pairs = numbers[row] & numbers[row + 1]
            if pairs and (own := safe[above] | mines[above] | safe[below] | mines[below]):
                pairs &= ~(_widen(safe[above] | mines[below]) & _widen(mines[above] | safe[below]))
                if _widen(pairs) & own:
                    self._decide(above, _widen(pairs))
                    self._decide(below, _widen(pairs))
                    found = True
        self.work += len(safe) // 4
        return found

    def _decide(self, row: int, columns: int) -> None:
        self._open[row] |= self._safe[row] & columns
        self._safe[row] &= ~columns
        self._mines[row] &= ~columns
        fresh = self._fresh
        fresh[row - 1] = fresh[row] = fresh[row + 1] = 1

    def _mend(self, tries: int) -> None:
        """Move a mine out of the player's way."""
        safe, near = self._safe, self._near
        source = self._pick(lambda row: self._mines[row] & near(self._open, row))
        source = source or self._pick(lambda row: self._all_mines[row] & near(safe, row))
        # Mines can hop between the last few pockets for ever, so look further after a while.
        target = None if tries % 4 else self._pick_behind()
        target = target or self._pick_apart(lambda row: safe[row] & ~near(self._open, row))
        target = target or self._pick_behind() or self._pick(lambda row: safe[row])
        if not (source and target):
            self.work += self.work_limit
            return
        cols = self._grid.cols
        self._layout.remove((source[0] - _MARGIN) * cols + source[1])
        self._layout.add((target[0] - _MARGIN) * cols + target[1])
        undone = False
        for row, col in (source, target):
            self._all_mines[row] ^= 1 << col
            if (safe[row] | self._mines[row]) >> col & 1:
                safe[row] ^= 1 << col
                self._mines[row] ^= 1 << col
                self._decide(row, 0)
            else:
                undone = True
                while not self._checkpoints[-1][row] >> col & 1:
                    self._checkpoints.pop()
        if undone:
            self._rewind()

    def _pick_behind(self) -> tuple[int, int] | None:
        """A safe cell that was opened lately, for when no untouched ground is left."""
        self._look_back += 1  # Otherwise the last two pockets could pass one mine to and fro.
        for number in range(max(0, len(self._checkpoints) - self._look_back), -1, -1):
            if target := self._pick_among(self._checkpoints[number]):
                return target
        return None

    def _pick_among(self, cells: list[int]) -> tuple[int, int] | None:
        return self._pick_apart(
            lambda row: (
                cells[row] & self._open[row] & ~(self._spared[row] | self._near(self._safe, row))
            )
        )

    def _pick_apart(self, choices: Callable[[int], int]) -> tuple[int, int] | None:
        """On a small board, prefer a cell with no mine beside it, as clumps lower the 3BV."""
        if self._grid.size > _SMALL_BOARD:
            return self._pick(choices)
        apart = self._pick(lambda row: choices(row) & ~self._near(self._all_mines, row))
        return apart or self._pick(choices)

    def _pick(self, choices: Callable[[int], int]) -> tuple[int, int] | None:
        """A random row and column out of the `choices` for each row, if there is one."""
        rows, cols = self._grid.rows, self._grid.cols
        start, step = self._rng.below(rows), 1 - 2 * self._rng.below(2)
        for offset in range(rows):
            row = _MARGIN + (start + offset * step) % rows
            self.work += 1
            if cells := choices(row):
                columns = [col for col in range(cols) if cells >> col & 1]
                self.work += cols // 8
                return row, columns[self._rng.below(len(columns))]
        return None

    @staticmethod
    def _near(cells: list[int], row: int) -> int:
        return _widen(cells[row - 1] | cells[row] | cells[row + 1])

    def _undecided(self) -> list[int]:
        return [safe | mines for safe, mines in zip(self._safe, self._mines)]

    def _rewind(self) -> None:
        """Take the player back to the last checkpoint, with the mines where they are now."""
        for row, undecided in enumerate(self._checkpoints[-1]):
            mines = self._all_mines[row]
            self._mines[row], self._safe[row] = undecided & mines, undecided & ~mines
            self._open[row] = self._board[row] & ~(undecided | mines)
            self._fresh[row] = 1
        self.work += len(self._board) // 3

    def _to_rows(self, indices: set[int] | list[int] | tuple[int, ...]) -> list[int]:
        rows, cols = [0] * len(self._board), self._grid.cols
        for index in indices:
            rows[_MARGIN + index // cols] |= 1 << index % cols
        return rows

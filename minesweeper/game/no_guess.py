"""Moves mines until a board can be finished by logic alone.

A set of cells is one long integer: a bit a cell, and a spare column so that rows do not
touch. Each rule is then a few shifts, which the interpreter does for the whole board at once.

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
    from collections.abc import Iterable, Iterator

    from minesweeper.game.grid import Grid
    from minesweeper.game.rng import Random

_LARGEST_PANEL = 1100  # Cells. Only computers deal more, so those boards get more steps.
_SMALL_BOARD = 300
_STEPS_PER_CHECKPOINT = 8
_CELLS_PER_EXTRA_MOVE = 1500


def _without(cells: int, others: int) -> int:
    return cells ^ (cells & others)  # `& ~others` would take the slow path for negatives.


class Dealer:
    """Plays one board as a perfect player would, and mends it wherever that player is stuck."""

    def __init__(self, grid: Grid, mines: set[int], spared: list[int], rng: Random) -> None:
        self.solved = False
        self._grid = grid
        self._layout = mines
        self._rng = rng
        self._stride = grid.cols + 1
        self._bytes = (grid.rows * self._stride + 7) // 8
        self._board = 0
        for _ in range(grid.rows):
            self._board = self._board << self._stride | (1 << grid.cols) - 1
        self._mines = self._to_bits(mines)
        self._allowed = self._board ^ self._to_bits(spared)
        self._checkpoints: list[int] = []  # What was undecided at earlier moments.
        self._look_back = 2
        self._open = self._hidden_safe = self._hidden_mines = self._clear = 0

    def deal(self, first: int) -> Iterator[None]:
        """Change the set of mines in place, step by step; `solved` tells how it ended."""
        size = self._grid.size
        self._checkpoints.append(self._board ^ self._to_bits([first]))
        self._rewind(0)
        tries = 0
        # Steps, not time, so that a seed gives the same board everywhere.
        for step in range(450_000 // (size + 300) if size <= _LARGEST_PANEL else 5000):
            if not self._hidden_safe:
                break
            tries = 0 if self._use_single_numbers() or self._use_pairs() else tries + 1
            if tries and not self._mend(tries):
                break
            if step % _STEPS_PER_CHECKPOINT == 0:
                self._checkpoints.append(self._hidden_safe | self._hidden_mines)
            yield
        self.solved = not self._hidden_safe

    def _spread(self, cells: int) -> int:
        cells = cells | cells << 1 | cells >> 1
        return cells | cells << self._stride | cells >> self._stride

    def _use_single_numbers(self) -> bool:
        safe = self._spread(self._open & self._clear) & self._hidden_safe
        if safe:
            self._open_cells(safe)
            return True
        full = _without(self._open, self._spread(self._hidden_safe))
        mines = self._spread(full) & self._hidden_mines
        if mines:
            self._set_hidden_mines(self._hidden_mines ^ mines)
            self._open_cells(self._spread(self._open & self._clear) & self._hidden_safe)
        return bool(mines)

    def _use_pairs(self) -> bool:
        for along, across in ((1, self._stride), (self._stride, 1)):
            # Bit p stands for the pair (p, p + along). Their own cells are the lines of
            # three at p - along and at p + 2 * along.
            pairs = self._open & self._open >> along
            safe, mines = self._hidden_safe, self._hidden_mines
            safe_lines = safe | safe << across | safe >> across
            mine_lines = mines | mines << across | mines >> across
            mines_first = _without(pairs, safe_lines << along | mine_lines >> 2 * along)
            safe_first = _without(pairs, mine_lines << along | safe_lines >> 2 * along)
            lines = mines_first | safe_first
            lines = lines >> along | lines << 2 * along
            lines &= self._board
            decided = lines | lines << across | lines >> across
            if decided & (safe | mines):
                self._open_cells(decided & safe)
                self._set_hidden_mines(_without(mines, decided))
                return True
        return False

    def _mend(self, tries: int) -> bool:
        """Move mines out of the player's way. False if there is nowhere to put one."""
        edge = self._spread(self._open)
        blocking = self._hidden_mines & edge or self._mines & self._spread(self._hidden_safe)
        # Mines can hop between the last few pockets for ever, so look further after a while.
        room = (tries % 4 and _without(self._hidden_safe, edge)) or self._room_behind()
        if self._grid.size <= _SMALL_BOARD:
            # A few clumped mines make a small board easy. Landing apart restores its 3BV.
            near = self._spread(self._mines) & self._board
            room = _without(room, self._spread(near)) or _without(room, near) or room
        moved = 0
        for _ in range(1 + self._grid.size // _CELLS_PER_EXTRA_MOVE):
            if not (blocking and room):
                break
            source, target = self._pick(blocking), self._pick(room)
            self._layout.remove(self._to_index(source))
            self._layout.add(self._to_index(target))
            blocking ^= 1 << source
            room ^= 1 << target
            moved |= 1 << source | 1 << target
        self._mines ^= moved
        self._checkpoints.append(self._hidden_safe | self._hidden_mines)
        self._rewind(moved)
        return bool(moved)

    def _room_behind(self) -> int:
        """Safe cells that were opened lately, for when no untouched ground is left."""
        safe = _without(self._allowed, self._mines)
        away = _without(safe, self._spread(self._spread(self._hidden_safe)))
        self._look_back += 1  # Or two late pockets could pass one mine to and fro.
        for undecided in reversed(self._checkpoints[: -self._look_back]):
            if undecided & away:
                return undecided & away
        return away or safe

    def _rewind(self, moved: int) -> None:
        """Go back to the last moment at which all the `moved` cells were undecided."""
        while self._checkpoints[-1] & moved != moved:
            self._checkpoints.pop()
        undecided = self._checkpoints[-1]
        self._set_hidden_mines(undecided & self._mines)
        self._hidden_safe = undecided ^ self._hidden_mines
        self._open = self._board ^ self._mines ^ self._hidden_safe

    def _open_cells(self, cells: int) -> None:
        self._open |= cells
        self._hidden_safe ^= cells

    def _set_hidden_mines(self, mines: int) -> None:
        self._hidden_mines = mines
        self._clear = _without(self._board, self._spread(mines))

    def _pick(self, cells: int) -> int:
        """The position of one of the set bits."""
        data = cells.to_bytes(self._bytes, "little")
        for _ in range(6):
            place = self._rng.below(self._bytes)
            if data[place]:
                break
        while not data[place]:
            place = (place + 1) % self._bytes
        bits = [bit for bit in range(8) if data[place] >> bit & 1]
        return place * 8 + bits[self._rng.below(len(bits))]

    def _to_bits(self, indices: Iterable[int]) -> int:
        data = bytearray(self._bytes)
        cols = self._grid.cols
        for index in indices:
            position = index + index // cols
            data[position >> 3] |= 1 << (position & 7)
        return int.from_bytes(data, "little")

    def _to_index(self, position: int) -> int:
        return position - position // self._stride

"""Counts every way that mines can lie along the edge of the open ground."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.deduce import Knowledge

_WORK_PER_STEP = 20
# _WAYS[cells][mines]: how many ways that many mines can lie in that many cells.
_WAYS = [b"\x01"]
for _ in range(8):
    _WAYS.append(bytes(a + b for a, b in zip(b"\0" + _WAYS[-1], _WAYS[-1] + b"\0")))


class Frontier:
    """Undecided cells that are tied together by the numbers that they touch.

    Cells that touch the same numbers are interchangeable, so they are counted as one box.
    """

    def __init__(self, knowledge: Knowledge, number: int) -> None:
        self.numbers = [number]
        self.boxes: list[list[int]] = []
        self.ways: dict[int, int] = {}  # Mines in the frontier -> arrangements.
        self.box_mines: dict[int, list[int]] = {}  # The same -> each box's mines, summed.
        self.work = 0
        self.complete = False
        self._knowledge = knowledge
        self._clues: list[list[int]] = []  # The numbers that each box touches, by their place.

    def gather(self, seen: bytearray) -> Iterator[None]:
        """Collect the frontier breadth first, so that `count` meets contradictions early."""
        seen[self.numbers[0]] = 1
        for number in self.numbers:
            first_new = len(self.boxes)
            for cell in self._knowledge.cells_round(number):
                if seen[cell]:
                    continue
                seen[cell] = 1
                clues = self._knowledge.numbers_round(cell)
                for place, clue in enumerate(clues):
                    if not seen[clue]:
                        seen[clue] = 1
                        self.numbers.append(clue)
                    clues[place] = self.numbers.index(clue)
                if clues not in self._clues[first_new:]:
                    self._clues.append(clues)
                    self.boxes.append([])
                self.boxes[self._clues.index(clues, first_new)].append(cell)
            yield

    def forget(self, seen: bytearray) -> None:
        """Clear its cells and its numbers in `seen`, which `gather` has set."""
        for cells in self.boxes + [self.numbers]:
            for cell in cells:
                seen[cell] = 0

    def count(self, work_limit: int) -> Iterator[None]:
        """Try every arrangement, without recursing; `complete` says if the limit allowed it."""
        owed = bytearray(self._knowledge.owed[number] for number in self.numbers)
        room = bytearray(self._knowledge.room[number] for number in self.numbers)
        boxes = len(self.boxes)
        placed = [-1] * boxes  # -1 until a box is entered.
        most = bytearray(boxes)
        depth = pause_at = 0
        while depth >= 0:
            self.work += 1
            if self.work > pause_at:
                if self.work > work_limit:
                    return
                pause_at = self.work + _WORK_PER_STEP
                yield
            if depth == boxes:
                self._tally(placed)
                depth -= 1
                continue
            size, clues = len(self.boxes[depth]), self._clues[depth]
            if placed[depth] < 0:
                low, high = 0, size
                for clue in clues:
                    if owed[clue] < high:
                        high = owed[clue]
                    if owed[clue] - room[clue] + size > low:
                        low = owed[clue] - room[clue] + size
                if low > high:
                    depth -= 1
                    continue
                most[depth] = high
                mines, cells, move = low, size, 1
                placed[depth] = low
            elif placed[depth] < most[depth]:
                mines, cells, move = 1, 0, 1
                placed[depth] += 1
            else:
                mines, cells, move = -placed[depth], -size, -1
                placed[depth] = -1
            for clue in clues:
                owed[clue] -= mines
                room[clue] -= cells
            depth += move
        self.complete = True

    def _tally(self, placed: list[int]) -> None:
        total, ways = sum(placed), 1
        filled = [box for box in range(len(placed)) if placed[box]]
        for box in filled:
            ways *= _WAYS[len(self.boxes[box])][placed[box]]
        if total not in self.ways:
            self.ways[total] = 0
            self.box_mines[total] = [0] * len(placed)
        self.ways[total] += ways
        box_mines = self.box_mines[total]
        for box in filled:
            box_mines[box] += ways * placed[box]
        self.work += len(placed) // 8

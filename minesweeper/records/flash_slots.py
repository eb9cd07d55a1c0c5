"""Records on chips where every write erases: whole copies, in one slot or two."""

from __future__ import annotations

from micropython import const

from minesweeper.records import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items, Nvm

_GENERATION = const(0)  # The item that tells which slot is the later.


class FlashSlots:
    """With two slots in different erase pages, a cut leaves the previous copy whole."""

    cheap = False

    def __init__(self, nvm: Nvm, slots: list[tuple[int, int]]) -> None:
        self.newer = False
        self._nvm = nvm
        self._slots = slots
        self._used = [0] * len(slots)  # How far each one's frames reach.
        self._latest = -1
        self._generation = 0

    def load(self) -> Items:
        """The latest intact copy."""
        items: Items = {}
        self._latest = -1
        for number, (start, end) in enumerate(self._slots):
            scan = frames.Scan(bytes(self._nvm[start:end]))
            self._used[number] = scan.end
            self.newer = self.newer or scan.newer
            generation = int.from_bytes(scan.items.pop(_GENERATION, b""), "little")
            if self._latest < 0 or generation > self._generation:
                items, self._latest, self._generation = scan.items, number, generation
        return items

    def save(self, items: Items, changed: set[int]) -> None:
        """Write everything over the older slot, or over both if they hold a newer format."""
        for _ in range(len(self._slots) if self.newer else 1):
            number = (self._latest + 1) % len(self._slots)
            start, end = self._slots[number]
            # The generation goes last, so that a torn copy never counts as the later one.
            # It goes twice, as one bad bit in it would bring the whole older copy back.
            data = frames.pack_apart(items)
            data += frames.pack({_GENERATION: (self._generation + 1).to_bytes(4, "little")}) * 2
            # Only the old frames need blanking. The chip carries the rest of its page over.
            size = self._used[number] = min(end - start, max(len(data), self._used[number]))
            self._nvm[start : start + size] = frames.padded(data, bytearray(size))
            self._used[number] = len(data)
            self._latest = number
            self._generation += 1
        self.newer = False

    def tidy(self, items: Items, crowded: bool) -> None:
        """Slots never fill up."""

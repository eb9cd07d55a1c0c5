"""The strip above a board's odds: its note, and a key to the tiles."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper.clock import since
from minesweeper.report import wrap
from minesweeper.views.panel.board_builder import strip_height
from minesweeper.views.panel.look import CHAR_HEIGHT, CHAR_WIDTH, FACE, INK, NOTE, NOTE_INK
from minesweeper.views.panel.odds.art import bands
from minesweeper.views.panel.shapes import box
from minesweeper.views.risks import LABELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import Look

_READING_MS = const(2000)


class Strip:
    """On two lines, or one. What does not fit takes turns with the key on the last of them."""

    def __init__(self, look: Look, parent: Group) -> None:
        self._look = look
        self._lines = 1 if look.height < 64 else 2
        self.height = strip_height(look)
        self.pitch = min(14, self.height // self._lines)
        self._columns = (look.width - (8 if look.roomy else 2)) // CHAR_WIDTH
        self._text = ""
        self._wrapped: list[str] = []
        self._turn = self._shown_at = 0
        self._group = group = Group(scale=look.scale)
        parent.append(group)
        paper, ink = (FACE, INK) if look.mono else (NOTE, NOTE_INK)
        box(look, group, paper, 0, 0, look.width, self.height)
        self.ink = look.ink(ink, paper)
        left = (look.width - self._columns * CHAR_WIDTH) // 2
        top = (self.height - (self._lines - 1) * self.pitch - CHAR_HEIGHT) // 2
        self._rows = [
            look.lettering(" " * self._columns, self.ink, left, top + line * self.pitch)
            for line in range(self._lines)
        ]
        self.key = Group(x=left, y=self._rows[-1].y)
        for part in self._rows + [self.key]:
            group.append(part)

    def add_key(self, plain: bool) -> None:
        """Tiles that are `plain`, and have figures, need no key to their colours."""
        look, room = self._look, self._columns * CHAR_WIDTH
        side = 9 if room >= 150 and self.pitch >= 12 else 8
        wide, sheet = room >= 220, bands(look, side)
        if plain:
            items = [(1, LABELS[0]), (6, LABELS[5]), (0, "%: chance of a mine" if wide else "")]
        else:
            items = list(enumerate(LABELS if wide else ("safe", "", "", "", "risk", "mine"), 1))
        names = [label for _, label in items if label]
        spare = room - len(items) * side - len("".join(names)) * CHAR_WIDTH - len(names)
        x, gap = 0, max(1, min(10, spare // (len(names) - 1)))
        for band, label in items:
            if band:
                tile = look.grid(sheet)
                tile[0], tile.x, tile.y = band, x, (CHAR_HEIGHT - side) // 2
                self.key.append(tile)
                x += side
            if label:
                self.key.append(look.lettering(label, self.ink, x + 1, 0))
                x += 1 + len(label) * CHAR_WIDTH + gap

    def update(self, text: str, now: int) -> bool:
        """Change the letters that differ. True if it must be painted."""
        if self._shown_at < 0:  # It was first written before there was a time to tell.
            self._shown_at = now
        if text != self._text:
            self._text, self._wrapped = text, wrap(text, self._columns)
            self._turn = self._lines - 1
        elif len(self._wrapped) >= self._lines and since(self._shown_at, now) >= _READING_MS:
            self._turn = self._turn + 1 if self._turn < len(self._wrapped) else self._lines - 1
        else:
            return False
        self._shown_at, shows_key = now, self._turn == len(self._wrapped)
        if self._lines > 1:
            self._line(0, self._wrapped[0])
        if not shows_key:
            self._line(-1, self._wrapped[self._turn])
        if self.key.hidden == shows_key or self._rows[-1].hidden != shows_key:
            self.key.hidden, self._rows[-1].hidden = not shows_key, shows_key
        return True

    def _line(self, line: int, text: str) -> None:
        row = self._rows[line]
        for place, code in enumerate((text + " " * (self._columns - len(text))).encode()):
            if row[place] != code - 32:  # Even the same letter would make it dirty.
                row[place] = code - 32

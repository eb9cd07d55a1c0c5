"""Every option that a player can set, a row each. The page and the settings both read these."""

from __future__ import annotations

from minesweeper import records
from minesweeper.language import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Option, OptionKey
    from minesweeper.records.book import RecordBook

    Value = bool | int | str


class Choice:
    """An option whose `place` is an item of its own. `values` gives the number stored for each."""

    def __init__(
        self,
        key: OptionKey,
        label: str,
        description: str,
        default: Value,
        place: int,
        values: list[tuple[Value, int]],
    ) -> None:
        self.key = key
        self.label = label
        self.description = description
        self.default = default
        self.place = place
        self.values = [pair[0] for pair in values]
        self._numbers = [pair[1:] for pair in values]

    def load(self, book: RecordBook) -> Value:
        """The stored value, or else the default."""
        stored = book.numbers(self.place)
        return self.values[self._numbers.index(stored)] if stored in self._numbers else self.default

    def store(self, book: RecordBook, value: Value) -> None:
        """Change this option alone: the others may come from settings, which are never stored."""
        book.put_numbers(self.place, *self._numbers[self.values.index(value)])


class Switch(Choice):
    """Its `place` is a bit of one item, which is set when it differs from its default."""

    def __init__(
        self, key: Option, label: str, description: str, default: bool, place: int
    ) -> None:
        super().__init__(key, label, description, default, place, [(False, 0), (True, 1)])

    def load(self, book: RecordBook) -> Value:
        return self.default != bool(self._bits(book)[self.place // 8] & 1 << self.place % 8)

    def store(self, book: RecordBook, value: Value) -> None:
        if value != self.load(book):
            bits = self._bits(book)
            bits[self.place // 8] ^= 1 << self.place % 8
            book.put(records.OPTIONS, bytes(bits))

    def _bits(self, book: RecordBook) -> bytearray:
        """The item, grown if need be to hold this switch."""
        stored = book.get(records.OPTIONS)
        return bytearray(stored + bytes(max(0, self.place // 8 + 1 - len(stored))))


# Places are stored, so they never change.
MUTE = Switch("MUTE", N_("Mute"), N_("Switches all sound off"), False, 4)
ZOOM = Switch(
    "ZOOM", N_("Zoom"), N_("Shows larger cells, and scrolls"), False, 8
)  # On the pause page.
SWITCHES = (
    Switch(
        "NO_GUESS", N_("No guessing"), N_("Every board can be won by logic, without luck"), True, 0
    ),
    Switch("WRAP", N_("Cursor wrap"), N_("Step off one edge to come in at the other"), False, 1),
    Switch(
        "COLOR_BLIND", N_("Colour-blind"), N_("Uses colours that avoid red against green"), False, 2
    ),
    Switch("DARK", N_("Dark theme"), N_("Uses dark colours, for a dim room"), False, 3),
    MUTE,
    Switch("FLAG_CHORD", N_("Flag chords"), N_("Flag a number to flag its certain mines"), True, 5),
    Switch("JUMP", N_("Jump"), N_("Press a finished number to jump to the next"), False, 6),
    Switch(
        "QUESTION_MARKS",
        N_("Question marks"),
        N_("Flag a cell twice to put a question mark on it"),
        False,
        7,
    ),
    ZOOM,
)
GRADE = Choice(
    "LOGIC",
    N_("Logic"),
    N_("How hard the boards are to work out"),
    "standard",
    records.LOGIC,
    [("gentle", 2), ("standard", 1), ("tricky", 3)],
)
BACKLIGHT = Choice(
    "BACKLIGHT",
    N_("Backlight"),
    N_("How bright the screen is"),
    100,
    records.BACKLIGHT,
    [(percent, percent) for percent in (5, 15, 35, 65, 100)],  # These steps look even.
)

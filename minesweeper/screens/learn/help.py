"""The controls and the hints, a few lines at a time."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

# {0}, {1} and {2} are the rig's names for REVEAL, FLAG and RESET.
_TOPICS = (
    (
        "The controls",
        "{0}: opens a cell. On a number that has all its flags, it opens the rest.",
        "{1}: plants or lifts a flag.",
        "{2}: pauses and saves{4}.",
    ),
    (
        "Using hints",
        "Stuck? Choose Hint on the pause page{3}. It says what to press, and why.",
        "A long proof has pages. Ask again to turn them{5}.",
        "You never need a flag: if a hint names a mine, ask again for a safe cell.",
    ),
    (
        "What is marked",
        "A ticked cell is safe.",
        "A marked mine is proved. Try to open it, and you are only shown why.",
        "Boxed numbers give the proof.",
        "Stripes show the cells that a sentence speaks of, or the best guess.",
    ),
    (
        "Fair play",
        "The first cell is always safe, and no-guess boards can always be won by logic.",
        "Odds, on the pause page, shows each cell's risk. That counts as a hint.",
        "A win with hints counts apart: it adds to no best time, streak or win rate.",
    ),
)
_TOUCH = ("The switch in the top bar makes a tap open or flag. Drag to scroll.",)


class Help(Dialog):
    """REVEAL shows the next screenful, and after the last, the next topic."""

    def __init__(self, context: Context, topic: int = 0) -> None:
        super().__init__(context, f"{_TOPICS[topic][0]} ({topic + 1}/{len(_TOPICS)})")
        self._topic = topic
        self.footer = f"{self.traits.buttons[0]}: next   {self.traits.buttons[1]}: back"

    def build(self) -> None:
        reveal, flag, reset = self.traits.buttons
        shortcut = self.traits.hint_shortcut and ", or " + self.traits.hint_shortcut
        again = "" if self.traits.arcade else ", or deals again once the game is over"
        note = ", or tap the note" if self.traits.touch else ""
        paragraphs = _TOPICS[self._topic][1:]
        for paragraph in paragraphs + (_TOUCH if self.traits.touch and self._topic == 0 else ()):
            if self.rows:
                self.add("")
            self.add_text(paragraph.format(reveal, flag, reset, shortcut, again, note))

    def onward(self) -> None:
        lines = self.traits.lines
        if stops := [stop for stop in self.stops if stop >= self.first_row(lines) + lines]:
            self.selected = stops[0]
        elif self._topic + 1 < len(_TOPICS):
            self.navigator.swap(lambda: Help(self.context, self._topic + 1))
        else:
            self.back()

"""The controls and the hints, a few lines at a time."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

# {0}, {1} and {2} are the rig's names for REVEAL, FLAG and RESET, and {3} its way to a hint.
_TOPICS = (
    (
        "The controls",
        "{0}: opens a cell. On a number that has all its flags, it opens the rest.",
        "{1}: plants or lifts a flag.",
        "{2}: pauses and saves.",
    ),
    (
        "Using hints",
        "Stuck? Choose Hint on the pause page. It says what to press, and why.",
        "A long proof has pages. Ask again to turn them.",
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


class Help(Dialog):
    """REVEAL shows the next screenful, and after the last, the next topic."""

    def __init__(self, context: Context, topic: int = 0) -> None:
        super().__init__(context, _TOPICS[topic][0])
        self._topic = topic
        reveal, flag, _ = self.traits.buttons
        self.footer = f"{topic + 1}/{len(_TOPICS)}   {reveal}: next   {flag}: back"

    def build(self) -> None:
        traits, paragraphs = self.traits, list(_TOPICS[self._topic][1:])
        if self._topic == 0 and traits.touch:
            paragraphs.append("The switch in the top bar makes a tap open or flag. Drag to scroll.")
        if self._topic == 1 and traits.touch:
            paragraphs.insert(2, "A tap on the note turns them too.")
        if self._topic == 1 and traits.hint_shortcut:
            paragraphs.insert(1, "The quick way to a hint: {3}.")
        for paragraph in paragraphs:
            if self.rows:
                self.add("")
            self.add_text(paragraph.format(*traits.buttons + (traits.hint_shortcut,)))

    def onward(self) -> None:
        lines = self.traits.lines
        if stops := [stop for stop in self.stops if stop >= self.first_row(lines) + lines]:
            self.selected = stops[0]
        elif self._topic + 1 < len(_TOPICS):
            self.navigator.swap(lambda: Help(self.context, self._topic + 1))
        else:
            self.back()

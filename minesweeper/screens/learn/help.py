"""The controls and the hints, a few lines at a time."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

# {0}, {1} and {2} are the rig's names for REVEAL, FLAG and RESET, and {3} its way to a hint.
_TOPICS = (
    (
        N_("The controls"),
        N_("{0}: opens a cell. On a number that has all its flags, it opens the rest."),
        N_("{1}: plants or lifts a flag."),
        N_("{2}: pauses and saves."),
    ),
    (
        N_("Using hints"),
        N_("Stuck? Choose Hint on the pause page. It says what to press, and why."),
        N_("A long proof has pages. Ask again to turn them."),
        N_("You never need a flag: if a hint names a mine, ask again for a safe cell."),
    ),
    (
        N_("What is marked"),
        N_("A ticked cell is safe."),
        N_("A marked mine is proved. Try to open it, and you are only shown why."),
        N_("Boxed numbers give the proof."),
        N_("Stripes show the cells that a sentence speaks of, or the best guess."),
    ),
    (
        N_("Fair play"),
        N_("The first cell is always safe, and no-guess boards can always be won by logic."),
        N_("Odds, on the pause page, shows each cell's risk. That counts as a hint."),
        N_("A win with hints counts apart: it adds to no best time, streak or win rate."),
    ),
)


class Help(Dialog):
    """REVEAL shows the next screenful, and after the last, the next topic."""

    def __init__(self, context: Context, topic: int = 0) -> None:
        super().__init__(context, _(_TOPICS[topic][0]))
        self._topic = topic
        keys = _("{0}: next   {1}: back").format(*self.traits.buttons)
        self.footer = f"{topic + 1}/{len(_TOPICS)}   {keys}"

    def build(self) -> None:
        traits, paragraphs = self.traits, [_(text) for text in _TOPICS[self._topic][1:]]
        if self._topic == 0 and traits.touch:
            paragraphs.append(
                _("The switch in the top bar makes a tap open or flag. Drag to scroll.")
            )
        if self._topic == 1 and traits.touch:
            paragraphs.insert(2, _("A tap on the note turns them too."))
        if self._topic == 1 and traits.hint_shortcut:
            paragraphs.insert(1, _("The quick way to a hint: {3}."))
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

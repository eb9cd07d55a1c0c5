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
        "{0} opens a cell. On a number that has all its flags, it opens the rest.",
        "{1} plants or lifts a flag.",
        "{2} pauses and saves{4}.",
    ),
    (
        "Fair play",
        "The first cell is always safe, and no-guess boards can always be won by logic.",
        "Stuck? Choose Hint on the pause page{3}. It marks the numbers that prove a cell.",
        "A game with a hint sets no best time.",
    ),
    (
        "Proofs",
        "A hint shades the cells that its numbers share, and puts a ghost flag on each mine that"
        " it leans on.",
        "{0} on a ghost asks why that is a mine.",
        "Ask twice for a safe cell. You never need a flag.",
    ),
)
_TOUCH = ("Tap the top bar to switch between opening and flagging. Drag to scroll.",)


class Help(Dialog):
    """REVEAL turns the page."""

    def __init__(self, context: Context, topic: int = 0) -> None:
        super().__init__(context, f"{_TOPICS[topic][0]} ({topic + 1}/{len(_TOPICS)})")
        self._topic = topic
        self.footer = f"{self.traits.buttons[0]}: next   {self.traits.buttons[1]}: back"

    def build(self) -> None:
        reveal, flag, reset = self.traits.buttons
        shortcut = self.traits.hint_shortcut and ", or " + self.traits.hint_shortcut
        again = "" if self.traits.arcade else ", or deals again once the game is over"
        paragraphs = _TOPICS[self._topic][1:]
        for paragraph in paragraphs + (_TOUCH if self.traits.touch and self._topic == 0 else ()):
            if self.rows:
                self.add("")
            self.add_text(paragraph.format(reveal, flag, reset, shortcut, again))

    def onward(self) -> None:
        if self._topic + 1 < len(_TOPICS):
            self.navigator.swap(lambda: Help(self.context, self._topic + 1))
        else:
            self.back()

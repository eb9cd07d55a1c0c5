"""Checks for a newly wired rig: colours, controls and every tile."""

from __future__ import annotations

from minesweeper.actions import (
    BACK,
    DOWN,
    FLAG,
    LEFT,
    POINT,
    RESET,
    REVEAL,
    RIGHT,
    STICK_BUTTON,
    UP,
)
from minesweeper.game.cells import FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.screen import CLUE, LAMP_OFF, LAMP_ON, SAFE, Board, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session

_FILLS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF))
_BUTTONS = (("REVEAL", REVEAL), ("FLAG", FLAG), ("RESET", RESET), ("Stick button", STICK_BUTTON))
_DIRECTIONS = (("Up", UP), ("Down", DOWN), ("Left", LEFT), ("Right", RIGHT))
_READING_MS = 200


class Diagnostics(Dialog):
    """The list of checks."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Diagnostics")

    def build(self) -> None:
        self.add("Colours", "R, G, B", lambda: self.session.show(Fill(self, 0)))
        self.add("Stick and buttons", "", lambda: self.session.show(Controls(self)))
        self.add("Test grid", "", lambda: self.session.show(TileTest(self)))


class Fill(Page):
    """Red, green, then blue over the whole screen."""

    def __init__(self, parent: Diagnostics, step: int) -> None:
        super().__init__(_FILLS[step][0])
        self.fill = _FILLS[step][1]
        self._parent = parent
        self._next = step + 1

    def handle(self, action: int, payload: int) -> None:
        if action != POINT:
            more = self._next < len(_FILLS)
            self._parent.session.show(Fill(self._parent, self._next) if more else self._parent)


class Controls(Dialog):
    """Live readings. Every button is under test here, so it takes two RESETs to leave."""

    def __init__(self, parent: Diagnostics) -> None:
        self._parent = parent
        self._last_action = self._held = self._age_ms = 0
        super().__init__(parent.session, f"{parent.session.buttons[2]} twice: back")
        self.footer = ""

    def build(self) -> None:
        queue = self.session.queue
        self._held, self._age_ms = queue.held, 0
        if queue.stick_x >= 0:
            self.add("Stick X", str(queue.stick_x))
            self.add("Stick Y", str(queue.stick_y))
        for label, button in _BUTTONS + _DIRECTIONS:
            self.add(label, LAMP_ON if queue.held >> button & 1 else LAMP_OFF)

    def handle(self, action: int, payload: int) -> None:
        if action == self._last_action == RESET or action == BACK:
            self.session.show(self._parent)
        elif action in (UP, DOWN):
            super().handle(action, payload)
        self._last_action = action

    def tick(self, ms: int) -> None:
        self._age_ms += ms
        if self._age_ms >= _READING_MS or self._held != self.session.queue.held:
            self.rebuild()


class TileTest(Board):
    """Every tile. The 1 belongs at the top left, so a mirrored picture is plain to see."""

    def __init__(self, parent: Diagnostics) -> None:
        numbers = bytes(REVEALED | count for count in range(1, 9))
        mine = MINE | REVEALED
        others = bytes((0, 0, FLAGGED, FLAGGED | MISTAKE, mine, mine | MISTAKE, REVEALED, 0))
        chequer = bytes((0, REVEALED)) * 4 + bytes((REVEALED, 0)) * 4
        super().__init__(8, 8, bytearray(numbers + numbers + others + chequer * 2 + chequer[:8]))
        self.marks = dict.fromkeys(range(8, 16), CLUE)
        self.marks[17] = SAFE
        self.cursor = 23
        self.mines_left, self.seconds = -12, 890
        self._parent = parent

    def handle(self, action: int, payload: int) -> None:
        if action != POINT:
            self._parent.session.show(self._parent)

"""Checks for a newly wired rig: colours, controls and every tile."""

from __future__ import annotations

import sys

from micropython import const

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
from minesweeper.language import N_, _
from minesweeper.scene import CLUE, DARK_LAMP, LAMP_OFF, LAMP_ON, LIT_LAMP, SAFE, Board, Page
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context, Navigator

_FILLS = ((N_("Red"), 0xFF0000), (N_("Green"), 0x00FF00), (N_("Blue"), 0x0000FF))
_BUTTONS = (
    ("REVEAL", REVEAL),
    ("FLAG", FLAG),
    ("RESET", RESET),
    (N_("Stick button"), STICK_BUTTON),
)
_DIRECTIONS = ((N_("Up"), UP), (N_("Down"), DOWN), (N_("Left"), LEFT), (N_("Right"), RIGHT))
_READING_MS = const(200)


class Diagnostics(Dialog):
    """The list of checks."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Diagnostics"))

    def build(self) -> None:
        navigator = self.navigator
        self.add(_("Colours"), _("R, G, B"), lambda: navigator.open(lambda: Fill(navigator, 0)))
        self.add(_("Stick and buttons"), "", lambda: navigator.open(lambda: Readings(self.context)))
        self.add(_("Test grid"), "", lambda: navigator.open(lambda: TileTest(navigator)))
        if self.context.controls.stick_x >= 0:
            self.add(_("Stick directions"), "", lambda: navigator.open(self._stick_axes))
        if self.context.controls.touch_edges:
            self.add(_("Calibrate touch"), "", lambda: navigator.open(self._touch_target))
        if sys.implementation.name == "circuitpython":
            self.add(_("Stop for an update"), "", lambda: navigator.open(self._stop))

    def _stop(self) -> Screen:
        from minesweeper.screens.setup.update import Stop

        return Stop(self.context)

    def _stick_axes(self) -> Screen:
        from minesweeper.screens.setup.stick_calibration import StickAxes

        return StickAxes(self.context)

    def _touch_target(self) -> Screen:
        from minesweeper.screens.setup.touch_calibration import TouchTarget

        return TouchTarget(self.context)


class Fill(Page):
    """Red, green, then blue over the whole screen."""

    def __init__(self, navigator: Navigator, step: int) -> None:
        super().__init__(_(_FILLS[step][0]))
        self.fill = _FILLS[step][1]
        self._navigator = navigator
        self._next = step + 1

    def handle(self, action: int, payload: int) -> None:
        if action == POINT:
            return
        if self._next < len(_FILLS):
            self._navigator.swap(lambda: Fill(self._navigator, self._next))
        else:
            self._navigator.back()


class Readings(Dialog):
    """Every button is under test here, so it takes two RESETs to leave."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("{2} twice: back").format(*context.traits.buttons))
        self._last_action = self._held = self._age_ms = 0
        self.footer = ""

    def build(self) -> None:
        controls = self.context.controls
        self._held, self._age_ms = controls.held, 0
        if controls.stick_x >= 0:
            self.add(_("Stick X"), str(controls.stick_x))
            self.add(_("Stick Y"), str(controls.stick_y))
        for label, button in _BUTTONS + _DIRECTIONS:
            lit = controls.held >> button & 1
            self.kinds[len(self.rows)] = LIT_LAMP if lit else DARK_LAMP
            self.add(_(label), LAMP_ON if lit else LAMP_OFF)

    def handle(self, action: int, payload: int) -> None:
        if action == self._last_action == RESET or action == BACK:
            self.back()
        elif action in (UP, DOWN):
            super().handle(action, payload)
        self._last_action = action

    def tick(self, ms: int) -> None:
        self._age_ms += ms
        if self._age_ms >= _READING_MS or self._held != self.context.controls.held:
            self.rebuild()


class TileTest(Board):
    """Every tile. The 1 belongs at the top left, so a mirrored picture is plain to see."""

    def __init__(self, navigator: Navigator) -> None:
        numbers = bytes(REVEALED | count for count in range(1, 9))
        mine = MINE | REVEALED
        others = bytes((0, 0, FLAGGED, FLAGGED | MISTAKE, mine, mine | MISTAKE, REVEALED, 0))
        chequer = bytes((0, REVEALED)) * 4 + bytes((REVEALED, 0)) * 4
        super().__init__(8, 8, bytearray(numbers + numbers + others + chequer * 2 + chequer[:8]))
        self.marks = dict.fromkeys(range(8, 16), CLUE)
        self.marks[17] = SAFE
        self.cursor = 23
        self.mines_left, self.seconds = -12, 890
        self._navigator = navigator

    def handle(self, action: int, payload: int) -> None:
        if action != POINT:
            self._navigator.back()

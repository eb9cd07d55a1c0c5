"""Finds which way a stick is mounted, by asking for up and then right."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import RIGHT
from minesweeper.inputs.calibration import calibrate
from minesweeper.language import _
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

_PUSHED = const(13_000)
_AT_REST = const(6000)


class StickAxes(Dialog):
    """A push counts once the stick is back at rest, so that none runs on into the next page."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stick directions"))
        self._text = _("Push the stick UP, and let go.")
        self._pushes: list[tuple[int, int]] = []  # Each is an axis, and how far it leant.
        self._push: tuple[int, int] | None = None
        self._rested = False
        self.footer = _("{1}: back").format(*self.traits.buttons)

    def build(self) -> None:
        self.add_text(self._text)

    def handle(self, action: int, payload: int) -> None:
        if action > RIGHT:
            super().handle(action, payload)

    def tick(self, ms: int) -> None:
        lean = (self.context.controls.lean_x, self.context.controls.lean_y)
        axis = int(abs(lean[1]) > abs(lean[0]))
        if abs(lean[axis]) < _AT_REST:
            if self._push and len(self._pushes) < 2:
                self._take(self._push)
            self._push, self._rested = None, True
        elif self._rested and abs(lean[axis]) > max(
            _PUSHED, abs(self._push[1]) if self._push else 0
        ):
            self._push = (axis, lean[axis])

    def _take(self, push: tuple[int, int]) -> None:
        self._pushes.append(push)
        axes = (push[0], push[1] < 0, self._pushes[0][1] < 0)  # Used if this is the second push.
        if len(self._pushes) == 1:
            self._text = _("Now push it RIGHT, and let go.")
        elif self._pushes[0][0] == push[0]:
            self._text, self._pushes = _("That was the same axis. Push it UP again."), []
        elif calibrate(self.context.controls, self.context.options, stick=axes):
            self._text = _("Done. The directions are kept.")
        else:
            self._text = _("They are kept, but the stick lines in settings.toml win over them.")
        self.rebuild()

"""The game's state on one RGB LED."""

from __future__ import annotations

from minesweeper.scene import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut

    from minesweeper.interfaces import Scene

_RED, _GREEN, _BLUE = 1, 2, 4
_COLORS = {"ready": _RED | _GREEN | _BLUE, "playing": _BLUE, "won": _GREEN, "lost": _RED}


class StatusLedView:
    """White before the first move, blue in play, green for a win, red for a loss; else dark."""

    def __init__(self, pins: list[DigitalInOut]) -> None:
        self._pins = pins
        self._color = 0

    def update(self, scene: Scene, now: int) -> bool:
        """Follow the state."""
        screen = scene.screen
        self._show(_COLORS[screen.state] if isinstance(screen, Board) else 0)
        return False

    def close(self) -> None:
        """Go dark."""
        self._show(0)

    def _show(self, color: int) -> None:
        if color != self._color:
            self._color = color
            for bit, pin in enumerate(self._pins):
                pin.value = not color >> bit & 1

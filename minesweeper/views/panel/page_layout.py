"""The measures of a dialog on one display."""

from __future__ import annotations

from micropython import const

from minesweeper.views.panel.look import CHAR_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import Look

_USUAL_ROWS = const(10)
_FINGER = const(26)  # Pixels: 4.5 mm on a 2.8-inch panel.


class PageLayout:
    """A wide display has a desktop round the dialog. On a narrow one, the dialog fills it."""

    def __init__(self, look: Look) -> None:
        self.width, self.border, self.bar, self.pad = look.width, 0, 14, 1
        self.footer, self.banner, margin = 0, 64, 10 if look.width > 135 else 6
        if look.mono:
            self.bar, self.pad, self.banner, margin = 10, 0, 0, 2
        elif look.roomy:
            self.width, self.border, self.bar, self.pad = 228, 3, 18, 4
            self.footer, self.banner, margin = 22, 36, 24
        elif look.width >= 240:
            self.width, self.border, self.banner, margin = 228, 3, 36, 24
        elif look.height >= 200:
            self.bar, self.pad, self.banner = 18, 2, 60
        self.frame = 2 * self.border + self.bar + 2 * self.pad
        self.room = look.height - self.footer
        self.pitch = 11 if look.mono else self._pitch(look)
        self.lines = max(1, (self.room - self.frame) // self.pitch)
        self.columns = (self.width - margin) // CHAR_WIDTH

    def _pitch(self, look: Look) -> int:
        if look.touch:
            return _FINGER if look.scale == 1 else 16
        banner = self.banner if look.height > look.width and look.height >= 200 else 0
        return max(14, min(20, (self.room - self.frame - banner) // _USUAL_ROWS))

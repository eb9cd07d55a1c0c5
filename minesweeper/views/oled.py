"""The panel view on an OLED that may come unplugged."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since
from minesweeper.report import say
from minesweeper.views.panel import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.oled import Oled
    from minesweeper.interfaces import Scene
    from minesweeper.views.traits import Traits

_CHECK_MS = const(200)


class OledView(PanelView):
    """A chip that has lost power forgets its set-up, so it is started again on its return."""

    def __init__(self, oled: Oled, assets: str, traits: Traits) -> None:
        super().__init__(oled.start(), assets, traits)
        self._oled = oled
        self._present = True
        self._checked_at = 0

    def update(self, scene: Scene, now: int) -> bool:
        """Draw a little, if there is anything to draw on."""
        if not 0 <= since(self._checked_at, now) < _CHECK_MS:
            self._checked_at = now
            self._check()
        return self._present and super().update(scene, now)

    def _check(self) -> None:
        present = self._oled.answers()
        if self._present and not present:
            say("the OLED does not answer; plug it back in")
        elif present and not self._present:
            self.layer = None
            try:
                self.display = self._oled.start()
            except (OSError, ValueError) as error:
                say(f"the OLED went away again ({error})")
                present = False
        self._present = present

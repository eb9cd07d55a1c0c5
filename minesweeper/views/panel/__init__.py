"""Shows boards and pages on any displayio display."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper import memory
from minesweeper.scene import Board, Page
from minesweeper.views.panel.look import Look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from busdisplay import BusDisplay

    from minesweeper.interfaces import Scene
    from minesweeper.scene import Screen
    from minesweeper.views.traits import Traits

    class Layer(Protocol):
        """All that is on the display."""

        group: Group

        def can_show(self, screen: Screen) -> bool:
            """Whether `update` can show this screen without a whole repaint."""

        def update(self, screen: Screen, now: int) -> bool:
            """Draw a little. True if anything was drawn."""

        def actions_at(self, x: int, y: int, button: int) -> list[int]:
            """What a click or a touch at a point asks for."""


_BLINKA_ON_OR_OFF = const(1)
# This code is needed to put a picture together, but not to keep it up to date.
_FOR_BUILDING = (
    "adafruit_imageload",
    "minesweeper.views.panel.board_builder",
    "minesweeper.views.panel.fit",
    "minesweeper.views.panel.hud_builder",
    "minesweeper.views.panel.shapes",
    "minesweeper.views.panel.themes",
)


class PanelView:
    """Keeps one layer on the display for as long as it can show the current screen."""

    is_console = False

    def __init__(
        self, display: BusDisplay, assets: str, traits: Traits, brightness: float = 0
    ) -> None:
        """A `brightness` is given only where the backlight can be switched."""
        from minesweeper.views.panel.page_layout import hourglass, measure

        self.display = display
        self.overlay: Callable[[Layer], Group] | None = None  # Adds a pointing input's own parts.
        self._look = Look(assets, traits, display.width, display.height)
        self._layout = measure(self._look)
        self.columns, self.lines = self._layout.columns, self._layout.lines
        traits.turns = lambda rows, cols: self._look.fit(rows, cols).turned
        self.layer: Layer | None = None
        self.screen: Screen | None = None
        self._brightness = brightness
        self._percent = 100
        self._lit = True
        # Blinka without PWM has a pin that is only on or off.
        if brightness and getattr(display, "_backlight_type", None) != _BLINKA_ON_OR_OFF:
            traits.dim = self._dim
        self._is_dropped = False
        self._root, self._hourglass = Group(), hourglass(self._look)

    def drop_picture(self) -> None:
        """Free the layer. The panel keeps its pixels, so the player sees only a later repaint.

        The sheets stay loaded, as the heap might not have such large pieces again.
        """
        self._is_dropped = True
        self._clear()

    def update(self, scene: Scene, now: int) -> bool:
        """Draw a little. True if anything was drawn."""
        screen = scene.screen
        if wait_is_over := not (self._hourglass.hidden or screen.job):
            # The hourglass stays on the panel until the next refresh, while drawing code is loaded.
            self._hourglass.hidden = True
        if self._is_dropped and screen.job:
            return False  # The job needs the picture's memory until it is done.
        if self._look.set_theme(scene.option("DARK"), scene.option("COLOR_BLIND")):
            self._clear()
            self._look.drop_sheets()
            memory.rest()  # The spare buffer may need the room that the tiles have left.
        self._look.zoomed = scene.option("ZOOM")
        if screen is not self.screen:
            self._meet(screen)
            if isinstance(screen, Board) and screen.risks is not None:
                # A plain board's layer would wrongly claim that it can show the odds.
                self.layer = None
        if isinstance(screen, Board) and screen.risks is not None and not screen.note:
            return False  # The odds are nearly ready, so wait rather than paint the board twice.
        has_note = isinstance(screen, Board) and screen.note and screen.risks is None
        if has_note and not getattr(self.layer, "note", None):
            # Code takes more heap to load than to keep, so import it before building a picture.
            import minesweeper.views.panel.note  # noqa: F401
        if self.layer and not self._is_dropped and self.layer.can_show(screen):
            drew = self._catch_up(self.layer, screen, now)
            if wait_is_over and not drew:
                self.display.refresh()
            return drew or wait_is_over
        self._clear()
        self._paint(self._new_layer(screen), screen)
        memory.forget(_FOR_BUILDING)
        return True

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click or a touch at a point asks for."""
        return self.layer.actions_at(x, y, button) if self.layer else []

    def close(self) -> None:
        """Leave the last picture up, and lit."""
        self.layer = None
        self._light(True)

    def _show_busy(self) -> None:
        if self.layer and self._hourglass.hidden:
            self._hourglass.hidden = False
            self.display.refresh()

    def _clear(self) -> None:
        # The hourglass takes over from any start-up progress bar, which goes with the picture.
        self._look.traits.busy = self._show_busy
        # Take it all apart, or one stale pointer to a group would keep the whole picture alive.
        while len(group := self._root):
            while (
                isinstance(last := group[-1], Group) and len(last) and last is not self._hourglass
            ):
                group = last
            group.pop()
        self.screen = self.layer = self.display.root_group = None  # type: ignore[assignment]

    def _meet(self, screen: Screen) -> None:
        """Load a page's face here: from inside a layer, imageload would overflow the stack."""
        look = self._look
        look.traits.poll()  # The screen's code has just taken a while to load.
        has_banner = isinstance(screen, Page) and screen.face is not None and not look.mono
        look.faces = look.sheet("faces_24") if has_banner else None
        self.screen = screen

    def _catch_up(self, layer: Layer, screen: Screen, now: int) -> bool:
        self.layer = None  # A layer that fails halfway is not kept, so a second try starts clean.
        busy = layer.update(screen, now)
        self.layer = layer
        return busy

    def _paint(self, layer: Layer, screen: Screen) -> None:
        """A new root group is painted once. Swapping layers within one would paint both."""
        self.layer, self.screen, self._is_dropped = layer, screen, True
        self._root = Group()
        self._root.append(self.overlay(layer) if self.overlay else layer.group)
        self._root.append(self._hourglass)
        self.display.root_group = self._root
        self._look.traits.poll()  # The core draws a new root group in one call, which is long.
        self._refresh_and_poll()
        # Clear this only now, so that a failure above makes the next try start afresh.
        self._is_dropped = False
        self._light(not (isinstance(screen, Page) and screen.fill == 0))

    def _new_layer(self, screen: Screen) -> Layer:
        look = self._look
        if isinstance(screen, Board):
            import minesweeper.views.panel.board_layer  # noqa: F401  # It needs the most room.
            from minesweeper.views.panel.board_builder import build_layer, load_sheets

            size = load_sheets(look, screen)
            if screen.risks is None:
                return build_layer(look, screen, size, self.display.refresh)
            from minesweeper.views.panel.odds import OddsLayer

            return OddsLayer(look, screen, size, self.display.refresh)
        assert isinstance(screen, Page)
        if screen.target:
            from minesweeper.views.panel.plain_layers import TargetLayer

            return TargetLayer(look, screen, self.display.rotation)
        if screen.fill is not None:
            from minesweeper.views.panel.plain_layers import FillLayer

            return FillLayer(look, screen.fill)
        import minesweeper.views.panel.page_items  # noqa: F401  # It needs the most room.
        from minesweeper.views.panel.page_layer import PageLayer

        return PageLayer(look, self._layout, screen, self._refresh_and_poll)

    def _refresh_and_poll(self) -> None:
        """Poll after a refresh, as drawing a screen takes longer than a flick of the stick."""
        self.display.refresh()
        self._look.traits.poll()

    def _dim(self, percent: int) -> None:
        self._percent, self._lit = percent, False
        self._light(True)

    def _light(self, lit: bool) -> None:
        if lit != self._lit and self._brightness:
            self.display.brightness = self._brightness * self._percent / 100 if lit else 0.0
        self._lit = lit

"""Shows boards and pages on any displayio display."""

from __future__ import annotations

from micropython import const

from minesweeper import memory
from minesweeper.scene import Board, Page
from minesweeper.views.panel.look import Look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from busdisplay import BusDisplay
    from displayio import Group

    from minesweeper.interfaces import Scene
    from minesweeper.scene import Screen
    from minesweeper.views.panel.look import PageLayout
    from minesweeper.views.traits import Traits

    class Layer(Protocol):
        """All that is on the display."""

        group: Group

        def can_show(self, screen: Screen) -> bool:
            """Whether `update` can get there with less than a whole repaint."""

        def update(self, screen: Screen, now: int) -> bool:
            """Draw a little. True if anything was drawn."""

        def actions_at(self, x: int, y: int, button: int) -> list[int]:
            """What a click or a touch at a point asks for."""


_BLINKA_ON_OR_OFF = const(1)


class PanelView:
    """Keeps one layer on the display for as long as it can show the current screen."""

    is_console = False

    def __init__(
        self, display: BusDisplay, assets: str, traits: Traits, brightness: float = 0
    ) -> None:
        """A `brightness` is given only where the backlight can be switched."""
        self.display = display
        self.overlay: Callable[[Layer], Group] | None = None  # Adds a pointing input's own parts.
        self._look = Look(assets, traits, display.width, display.height)
        self._layout = memory.briefly(self._measure)
        self._look.fit(9, 9)  # With it come all the levels', so that no game need wait for them.
        self.columns, self.lines = self._layout.columns, self._layout.lines
        traits.turns = lambda rows, cols: self._look.fit(rows, cols)[3]
        self.layer: Layer | None = None
        self.screen: Screen | None = None
        self._brightness = brightness
        self._percent = 100
        self._lit = True
        # Blinka without PWM has a pin that is only on or off.
        if brightness and getattr(display, "_backlight_type", None) != _BLINKA_ON_OR_OFF:
            traits.dim = self._dim
        self._giving_way = False
        memory.may_drop_picture(self._give_way)

    def load_font(self, frugal: bool = False) -> None:
        """Get ready for text."""
        if self._look.font is None:
            from minesweeper.views.panel.font import font_sheet

            self._look.font = font_sheet(frugal)

    def prepare(self) -> None:
        """Import what it needs for a board, so that the first one need not wait."""
        import minesweeper.views.panel.board_builder
        import minesweeper.views.panel.board_layer
        import minesweeper.views.panel.hud
        import minesweeper.views.viewport  # noqa: F401

    def update(self, scene: Scene, now: int) -> bool:
        """Draw a little. True if anything was drawn."""
        screen, look = scene.screen, self._look
        if screen.job and self._giving_way:
            return False
        self._giving_way = False
        # A layer that fails halfway is not kept, so a second try starts clean.
        layer, self.layer = self.layer, None
        new_theme = look.set_theme(scene.option("DARK"), scene.option("COLOR_BLIND"))
        if new_theme or screen is not self.screen:
            # Loading starts here, as CircuitPython 9's stack allows the libraries no deeper.
            self.load_font()
            has_banner = isinstance(screen, Page) and screen.face is not None and not look.mono
            look.faces = look.sheet("faces_24") if has_banner else None
            self.screen = screen
        if layer and not new_theme and layer.can_show(screen):
            busy = layer.update(screen, now)
            self.layer = layer
            return busy
        # A new root group is painted once. Swapping layers within one paints both of them.
        layer = None
        if screen.job and memory.is_small():
            self._give_way()
            return False
        self._drop_picture()
        memory.clear_up()
        if isinstance(screen, Board):
            from minesweeper.views.panel.board_builder import build_layer, load_sheets

            layer = build_layer(look, screen, load_sheets(look, screen), self.display.refresh)
        else:
            layer = self._page_layer(screen)
        memory.slim()
        self.layer, self.screen = layer, screen
        self.display.root_group = self.overlay(layer) if self.overlay else layer.group
        self.display.refresh()
        self._light(not (isinstance(screen, Page) and screen.fill == 0))
        return True

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click or a touch at a point asks for."""
        return self.layer.actions_at(x, y, button) if self.layer else []

    def close(self) -> None:
        """Leave the last picture up, and lit."""
        self.layer = None
        self._light(True)

    def _measure(self) -> PageLayout:
        from minesweeper.views.panel.page_layout import measure

        return measure(self._look)

    def _give_way(self) -> None:
        """The display keeps its pixels, and a job gets the picture's heap until it is done."""
        self._giving_way = True
        self._drop_picture()

    def _drop_picture(self) -> None:
        self.screen = self.layer = self.display.root_group = None  # type: ignore[assignment]

    def _page_layer(self, screen: Screen) -> Layer:
        assert isinstance(screen, Page)
        if screen.target:
            from minesweeper.views.panel.target_layer import TargetLayer

            return TargetLayer(self._look, screen, self.display.rotation)
        if screen.fill is not None:
            from minesweeper.views.panel.fill_layer import FillLayer

            return FillLayer(self._look, screen.fill)
        from minesweeper.views.panel.page_layer import PageLayer

        return PageLayer(self._look, self._layout, screen, self.display.refresh)

    def _dim(self, percent: int) -> None:
        self._percent, self._lit = percent, False
        self._light(True)

    def _light(self, lit: bool) -> None:
        if lit != self._lit and self._brightness:
            self.display.brightness = self._brightness * self._percent / 100 if lit else 0.0
        self._lit = lit

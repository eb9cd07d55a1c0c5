"""The window's plots, which another thread draws, so that the window never waits for them."""

from __future__ import annotations

from concurrent.futures import Executor, Future
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import pygame

from minesweeper.host.history.trends import trends_of

if TYPE_CHECKING:
    from minesweeper.host.desktop.history.pen import Pen
    from minesweeper.host.desktop.history.theme import Theme
    from minesweeper.host.history.rows import Row


class _Order(NamedTuple):
    games: list[Row]
    size: tuple[int, int]
    em: int
    theme: Theme


def _fill(order: _Order) -> tuple[_Order, bytes]:
    from minesweeper.host.desktop.history.plots import picture_of

    return order, picture_of(trends_of(order.games), len(order.games), *order[1:])


class Chart:
    """Keeps the last picture, and asks for another when that no longer fits."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._drawing: Future[tuple[_Order, bytes]] | None = None
        self._drawn: tuple[_Order, bytes] | None = None

    def has_news(self) -> bool:
        """True once, when a picture is ready."""
        if not (self._drawing and self._drawing.done()):
            return False
        self._drawn, self._drawing = self._drawing.result(), None
        return True

    def draw(self, pen: Pen, area: pygame.Rect, games: list[Row]) -> None:
        """`games` are one level's, oldest first. Those on given boards are left out."""
        order = _Order([game for game in games if not game.is_given], area.size, pen.em, pen.theme)
        shown = self._drawn and self._drawn[0]
        if not order.games:
            pen.notice("Given boards and second tries are not plotted.", area)
        elif find_spec("matplotlib") is None:
            pen.notice("Plots need matplotlib; run `pip install matplotlib`.", area)
        elif min(area.size) < 30 * pen.em:
            pen.notice("Make the window larger to see the plots.", area)
        else:
            if order != shown and not self._drawing:
                self._drawing = self._worker.submit(_fill, order)
            # While only some figures are new, the old picture is better than none.
            if (
                self._drawn
                and shown
                and (shown[1:], shown.games[0].id) == (order[1:], order.games[0].id)
            ):
                pen.surface.blit(pygame.image.frombuffer(self._drawn[1], area.size, "RGBA"), area)
            else:
                pen.notice("Drawing...", area)

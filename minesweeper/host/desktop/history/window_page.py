"""The history in the window: a tab for the list of games, and one for the plots."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import BACK, DOWN, FLAG, LEFT, RESET, REVEAL, RIGHT, UP
from minesweeper.host.desktop.canvas import Canvas
from minesweeper.host.desktop.history import theme
from minesweeper.host.desktop.history.chart import Chart
from minesweeper.host.desktop.history.opening import open_review
from minesweeper.host.desktop.history.pen import Pen
from minesweeper.host.desktop.history.table import Table
from minesweeper.host.history.reading import History, read_history
from minesweeper.host.history.rows import levels_in
from minesweeper.report import SetupError

if TYPE_CHECKING:
    from minesweeper.host.history.rows import Row
    from minesweeper.screens.context import Context

_ALL = "All levels"
_NOTCH_LINES = 3
_REREAD_MS = 2000  # While the plots wait for games to be weighed.


class HistoryCanvas(Canvas):
    """Another thread reads the history and draws the plots."""

    def __init__(self, context: Context) -> None:
        self.level = _ALL
        self.is_plotting = False
        self.table = Table([], ())
        self.remark = ""  # It takes the footer's place.
        self.buttons: dict[str, tuple[pygame.Rect, Callable[[], object]]] = {}
        self._context = context
        self._worker = ThreadPoolExecutor(1)
        self._reading: Future[History] | None = self._worker.submit(read_history)
        self._history: History | None = None
        self._games: list[Row] = []  # Newest first.
        self._absence = "Reading..."  # Why there are none.
        self._chart = Chart(self._worker)
        self._pressed: str | int | None = None  # The button, or the game, that the mouse is on.
        self._waited_ms = 0

    def tick(self, ms: int) -> None:
        if self._reading and self._reading.done():
            reading, self._reading, self.stale = self._reading, None, True
            try:
                self._take_in(reading.result())
            except SetupError as error:
                self._absence = f"{error}."
        self._waited_ms += ms
        if self.is_plotting and self._waited_ms > _REREAD_MS and not self._reading:
            self._waited_ms = 0
            if any(game.needless is None and self._has_replay(game) for game in self.table.games):
                self._reading = self._worker.submit(read_history)
        self.stale |= self._chart.has_news()

    def returned(self, answer: int) -> None:
        self.stale = True

    def handle(self, action: int, payload: int) -> None:
        self.stale, self.remark = True, ""
        if action in (FLAG, RESET, BACK):
            self._context.navigator.back()
        elif action in (LEFT, RIGHT):
            self._step_level(1 if action == RIGHT else -1)
        elif action in (UP, DOWN) and not self.is_plotting:
            self.table.select(self.table.selected + (1 if action == DOWN else -1))
        elif action == REVEAL and not self.is_plotting and self.table.games:
            self._open(self.table.selected)

    def take(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._take_key(event.key)
        if event.type == pygame.MOUSEMOTION:
            if not event.buttons[0]:
                self.table.release()  # The button may have come up over another window.
            return not self.is_plotting and self.table.move(event.pos)
        if event.type == pygame.MOUSEWHEEL and self.is_plotting:
            self._step_level(-event.y)
        elif event.type == pygame.MOUSEWHEEL:
            self.table.scroll(self.table.top - event.y * _NOTCH_LINES)
        elif event.button == pygame.BUTTON_LEFT:
            self._take_click(event.pos, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONUP:
            self._context.navigator.back()
        return True

    def draw(self, surface: pygame.Surface, zoom: int) -> None:
        colors = theme.DARK if self._context.options.is_on("DARK") else theme.LIGHT
        whole = surface.get_rect()
        pen = Pen(surface, colors, max(10, min(7 * zoom, whole.w // 36)))
        pen.bevel(whole, colors.face)
        area = whole.inflate(-4 * pen.edge, -4 * pen.edge)
        top = self._draw_buttons(pen, area)
        footer = pen.wrapped(self.remark or self._footer(), area.w - pen.em, colors.ink)
        place = footer.get_rect(bottomleft=(area.x + pen.em // 2, area.bottom - pen.edge))
        surface.blit(footer, place)
        bottom = min(place.y, area.bottom - 3 * pen.em + pen.edge) - pen.edge  # For two lines.
        frame = pygame.Rect(area.x, top, area.w, max(pen.em, bottom - top))
        pen.bevel(frame, colors.paper, is_sunken=True)
        inside = frame.inflate(-2 * pen.edge, -2 * pen.edge)
        if not self._games:
            pen.notice(self._absence, inside)
        elif self.is_plotting:
            self._chart.draw(pen, inside, self.table.games[::-1])
        else:
            self.table.draw(pen, inside)

    def _draw_buttons(self, pen: Pen, area: pygame.Rect) -> int:
        """The title bar and the row under it. Returns the y below them."""
        em, colors, count = pen.em, pen.theme, len(self.table.games)
        bar = pygame.Rect(area.x, area.y, area.w, 2 * em)
        pen.surface.fill(colors.bar, bar)
        title = f"History: {count:,} game{'s' * (count != 1)}" if count else "History"
        pen.write(title, colors.bar_ink, True, midleft=(bar.x + em // 2, bar.centery))
        box = pygame.Rect(bar.right - bar.h, bar.y, bar.h, bar.h).inflate(-em // 2, -em // 2)
        tab = pygame.Rect(area.x, bar.bottom + em // 3, 11 * em // 2, 2 * em)
        later = pygame.Rect(area.right - tab.h, tab.y, tab.h, tab.h)
        earlier = later.move(-10 * em, 0)
        self.buttons = {
            "\u00d7": (box, self._context.navigator.back),
            "Games": (tab, partial(self._choose_tab, False)),
            "Plots": (tab.move(tab.w + pen.edge, 0), partial(self._choose_tab, True)),
        }
        if self._games:
            self.buttons["<"] = earlier, partial(self._step_level, -1)
            self.buttons[">"] = later, partial(self._step_level, 1)
            name = pen.cut(self.level, later.left - earlier.right, True)
            pen.write(name, colors.ink, True, center=earlier.union(later).center)
        chosen = ("Plots" if self.is_plotting else "Games", self._pressed)
        for label, (place, _) in self.buttons.items():
            pen.button(place, label, label in chosen)
        return tab.bottom + em // 3

    def _footer(self) -> str:
        table, choose = self.table, self._context.traits.buttons[0]
        if not table.games:
            return "Esc: back"
        if self.is_plotting:
            rings = "Rings are wins that cannot set a best time, as with hints."
            return f"Left, right: level    Tab: games    Esc: back\n{rings}"
        game = table.games[table.selected]
        review = f"Click or {choose}: review" if self._has_replay(game) else "Its replay is gone"
        return f"{review}    Tab: plots    Esc: back\nLeft, right: level    * with hints"

    def _has_replay(self, game: Row) -> bool:
        return bool(self._history and game.id in self._history.replays)

    def _take_in(self, history: History) -> None:
        if self._history is None:
            self.remark = " ".join(f"Note: {remark}." for remark in history.remarks)
        self._history, self._games = history, history.in_order()[::-1]
        self._absence = "No game has been finished yet. Each one will be listed here."
        place = self.table.top, self.table.selected
        self._show_level(self.level)
        self.table.top = place[0]
        self.table.select(place[1])
        self._choose_tab(self.is_plotting)

    def _show_level(self, level: str) -> None:
        games = [game for game in self._games if level in (_ALL, game.level_name)]
        self.level, lines = level, self.table.lines
        self.table = Table(games, self._history.replays if self._history else ())
        self.table.lines = lines

    def _step_level(self, step: int) -> None:
        levels = [_ALL] * (not self.is_plotting) + levels_in(self._games)
        if self.level in levels:
            self._show_level(levels[(levels.index(self.level) + step) % len(levels)])

    def _choose_tab(self, is_plotting: bool) -> None:
        """Plots are of one level: that of the selected game."""
        self.is_plotting = is_plotting
        if is_plotting and self.level == _ALL and self._games:
            self._show_level(self.table.games[self.table.selected].level_name)

    def _take_key(self, key: int) -> bool:
        table = self.table
        places = {
            pygame.K_PAGEUP: table.selected - table.lines,
            pygame.K_PAGEDOWN: table.selected + table.lines,
            pygame.K_HOME: 0,
            pygame.K_END: len(table.games),
        }
        if key == pygame.K_TAB:
            self._choose_tab(not self.is_plotting)
        elif key in places:
            table.select(places[key])
        else:
            return False
        self.remark = ""
        return True

    def _take_click(self, point: tuple[int, int], is_down: bool) -> None:
        """A click counts as the button comes up, if it is still where it went down."""
        labels = (label for label, (area, _) in self.buttons.items() if area.collidepoint(point))
        target = next(labels, None if self.is_plotting else self.table.place_at(point))
        pressed, self._pressed = self._pressed, target if is_down else None
        self.table.release()
        if is_down and not self.is_plotting:
            self.table.press(point)
        elif not is_down and target is not None and target == pressed:
            self.remark = ""
            if isinstance(target, str):
                self.buttons[target][1]()
            else:
                self._open(target)

    def _open(self, place: int) -> None:
        assert self._history is not None
        self.table.select(place)
        self.remark = open_review(self._context, self._history, self.table.games[place].id)

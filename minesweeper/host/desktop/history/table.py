"""The window's list of games, which scrolls."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import TYPE_CHECKING, NamedTuple

import pygame

from minesweeper.host.history.ids import id_of
from minesweeper.screens.dialog import hundredths

if TYPE_CHECKING:
    from minesweeper.host.desktop.history.pen import Pen
    from minesweeper.host.history.rows import Row


class _Column(NamedTuple):
    heading: str
    widest: str  # Of its usual values.
    need: int  # A narrow window leaves out those with the least.
    is_number: bool
    text: Callable[[Row], str]


_COLUMNS = (
    _Column("ID", "g00000", 5, False, lambda row: id_of(row.id)),
    _Column("Date", "0000-00-00 00:00", 6, False, lambda row: row.date()),
    _Column("Level", "Intermediate", 8, False, lambda row: row.level_name),
    _Column("Result", "won*", 9, False, lambda row: row.result + "*" * row.is_hinted),
    _Column("Time", "000.00", 7, True, lambda row: hundredths(row.ms // 10)),
    _Column("3BV", "000/000", 3, True, lambda row: row.bbbv_text()),
    _Column("3BV/s", "00.00", 4, True, lambda row: row.rate_text() or "-"),
    _Column("Clicks", "0000", 2, True, lambda row: str(row.clicks)),
    _Column("Hints", "00", 1, True, lambda row: row.hints_text()),
)


class Table:
    """Only the lines that show are drawn, so its length costs nothing."""

    def __init__(self, games: list[Row], replays: Container[int]) -> None:
        self.games = games
        self.selected = self.top = 0
        self.lines = 1  # That show at once.
        self._replays = replays
        self._body = self._track = self._thumb = pygame.Rect(0, 0, 0, 0)
        self._pitch = 1
        self._grip: int | None = None  # How far down the thumb the mouse holds it.

    def select(self, place: int) -> None:
        """And scroll to it."""
        self.selected = max(0, min(place, len(self.games) - 1))
        self.top = max(self.selected - self.lines + 1, min(self.top, self.selected))

    def scroll(self, top: int) -> None:
        """The selection stays in view, so that no key opens an unseen game."""
        self.top = max(0, min(top, len(self.games) - self.lines))
        self.selected = max(self.top, min(self.selected, self.top + self.lines - 1))

    def place_at(self, point: tuple[int, int]) -> int | None:
        """Of the game under the mouse."""
        place = self.top + (point[1] - self._body.y) // self._pitch
        return place if self._body.collidepoint(point) and place < len(self.games) else None

    def press(self, point: tuple[int, int]) -> None:
        """A press beside the scroll bar's thumb brings the thumb there."""
        if self._track.collidepoint(point):
            is_on_it = self._thumb.collidepoint(point)
            self._grip = point[1] - self._thumb.y if is_on_it else self._thumb.h // 2
            if not is_on_it:
                self.move(point)

    def release(self) -> None:
        """The mouse lets the thumb go."""
        self._grip = None

    def move(self, point: tuple[int, int]) -> bool:
        """Drag the thumb, or select the game under the mouse. True if anything changed."""
        before = (self.top, self.selected)
        if self._grip is not None:
            share = (point[1] - self._grip - self._track.y) / max(1, self._track.h - self._thumb.h)
            self.scroll(round(share * (len(self.games) - self.lines)))
        elif (place := self.place_at(point)) is not None:
            self.selected = place
        return before != (self.top, self.selected)

    def draw(self, pen: Pen, area: pygame.Rect) -> None:
        """Headings, lines, and a scroll bar if they do not all fit."""
        theme, pitch = pen.theme, pen.em * 7 // 4
        self._pitch, self.lines = pitch, max(1, area.h // pitch - 1)
        self.scroll(min(max(self.top, self.selected - self.lines + 1), self.selected))
        bar = pen.em * 5 // 4 if len(self.games) > self.lines else 0
        self._body = pygame.Rect(area.x, area.y + pitch, area.w - bar, self.lines * pitch)
        self._track = pygame.Rect(self._body.topright, (bar, area.h - pitch))
        columns = _laid_out(pen, self._body)
        for column, x in columns:
            _write(pen, column, column.heading, theme.ink, (x, area.y + pitch // 2), True)
        pen.surface.fill(theme.faint, (area.x, self._body.y - 1, area.w, 1))
        for line, game in enumerate(self.games[self.top : self.top + self.lines]):
            strip = pygame.Rect(area.x, self._body.y + line * pitch, self._body.w, pitch)
            self._draw_line(pen, columns, strip, game, self.top + line)
        if bar:
            self._draw_bar(pen)

    def _draw_line(
        self,
        pen: Pen,
        columns: list[tuple[_Column, int]],
        strip: pygame.Rect,
        game: Row,
        place: int,
    ) -> None:
        theme, is_selected = pen.theme, place == self.selected
        if is_selected or place % 2:
            pen.surface.fill(theme.bar if is_selected else theme.stripe, strip)
        ink = theme.ink if game.id in self._replays else theme.faint
        for column, x in columns:
            is_win = bool(game.won) and column.heading == "Result"
            color = theme.bar_ink if is_selected else theme.won if is_win else ink
            text = column.text(game)
            if column.heading == "Level":
                text = pen.cut(text, pen.width_of(column.widest))
            _write(pen, column, text, color, (x, strip.centery), is_win)

    def _draw_bar(self, pen: Pen) -> None:
        track, hidden = self._track, len(self.games) - self.lines
        length = min(track.h, max(2 * pen.em, track.h * self.lines // len(self.games)))
        top = track.y + (track.h - length) * self.top // hidden
        self._thumb = pygame.Rect(track.x, top, track.w, length)
        pen.surface.fill(pen.theme.stripe, track)
        pen.bevel(self._thumb, pen.theme.face)


def _laid_out(pen: Pen, area: pygame.Rect) -> list[tuple[_Column, int]]:
    """The columns that fit, each with the x of its text's left edge, or of a number's right."""
    widths = {
        column: max(pen.width_of(column.widest), pen.width_of(column.heading, True))
        for column in _COLUMNS
    }
    while len(widths) > 1 and sum(widths.values()) + (len(widths) + 1) * pen.em // 2 > area.w:
        del widths[min(widths, key=lambda column: column.need)]
    gap = (area.w - sum(widths.values())) // (len(widths) + 1)
    placed, x = [], area.x + gap
    for column, width in widths.items():
        placed.append((column, x + width * column.is_number))
        x += width + gap
    return placed


def _write(
    pen: Pen, column: _Column, text: str, color: str, point: tuple[int, int], is_bold: bool
) -> None:
    pen.write(text, color, is_bold, **{"midright" if column.is_number else "midleft": point})

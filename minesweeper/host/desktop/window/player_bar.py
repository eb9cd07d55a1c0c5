"""The strip under a review's board: a bar to drag, with its moments marked, and buttons."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import pygame

from minesweeper.game.cells import REVEALED
from minesweeper.host.blinka import displayio
from minesweeper.host.desktop import bindings
from minesweeper.host.desktop.window.strip import Button, Strip
from minesweeper.inputs.panel_clicks import PanelSurface
from minesweeper.language import N_, _
from minesweeper.review import BLUNDER, FORCED, NEEDLESS, UNDECIDED, WRONG_FLAG
from minesweeper.scene import UNKNOWN_RISK
from minesweeper.views.panel.look import BAR, FACE, INK
from minesweeper.views.panel.shapes import bevel, box

if TYPE_CHECKING:
    from minesweeper.host.desktop.window.desktop_view import DesktopView
    from minesweeper.host.desktop.window.player import Player
    from minesweeper.review import Review

HEIGHT = 60
_MARGIN = 8
_MARKS_Y, _TRACK_Y, _BUTTONS_Y, _STATUS_Y = 3, 18, 28, 46


class _Kind(NamedTuple):
    """Of a moment. Each has a letter, so that its colour is not needed."""

    name: str
    letter: str
    color: int


# Where marks overlap, a later kind lies on top.
_LONGEST = _Kind(N_("longest think"), "T", 0x606060)
_FINDINGS = {
    UNDECIDED: _Kind(N_("undecided"), "~", 0x606060),
    FORCED: _Kind(N_("forced guess"), "?", 0x0050D0),
    WRONG_FLAG: _Kind(N_("wrong flag"), "F", 0x800080),
    NEEDLESS: _Kind(N_("needless guess"), "!", 0xB05800),
    BLUNDER: _Kind(N_("blunder"), "B", 0xD00000),
}
_FATAL = _Kind(N_("fatal move"), "X", 0xD00000)
_ORDER = (_LONGEST, *_FINDINGS.values(), _FATAL)
_TIPS = {
    bindings.UP: N_("The moment before"),
    bindings.LEFT: N_("Step back"),
    bindings.RIGHT: N_("Step on"),
    bindings.DOWN: N_("The next moment"),
    bindings.SLOWER: N_("Slower"),
    bindings.FASTER: N_("Faster"),
    bindings.ODDS: N_("Each cell's risk"),
}


def _moments(review: Review) -> list[tuple[int, _Kind]]:
    moves = filter(review.matters, range(review.timeline.length))
    moments = [
        (move, _FATAL if move == review.fatal else _FINDINGS.get(review.findings[move], _LONGEST))
        for move in moves
    ]
    return sorted(moments, key=lambda moment: _ORDER.index(moment[1]))


class PlayerBar(Strip):
    """Its last line says what the pointer is on, or else where the game stands."""

    height = HEIGHT

    def __init__(self, player: Player, view: DesktopView, keys: bindings.Bindings) -> None:
        super().__init__(view)
        self._player, self._review, self._keys = player, player.review, keys
        self._is_dragging = False
        self._has_tip = False  # Whether the pointer has moved since the last click or key.

    def hear(self, event: pygame.event.Event, x: int, y: int) -> bindings.Command | None:
        command = super().hear(event, x, y)
        self._has_tip = event.type == pygame.MOUSEMOTION and not self._is_dragging
        is_left = getattr(event, "button", 0) == pygame.BUTTON_LEFT
        if self._is_dragging and event.type == pygame.MOUSEMOTION:
            self._player.wanted = self._position_at(x)
        elif is_left and event.type == pygame.MOUSEBUTTONUP:
            self._is_dragging = False
        elif is_left and 0 <= y < _BUTTONS_Y:
            moment = self._moment_pointed_at()
            self._player.wanted = moment[0] if moment else self._position_at(x)
            self._is_dragging = not moment
        return command

    def let_go(self) -> None:
        self._is_dragging = self._has_tip = False

    def update(self) -> None:
        review, speed, self._buttons = self._review, self._player.speed, list(self._laid_out())
        if self._begin(review.position, review.weighed, speed, status := self._status()):
            self._add_track()
            slower, faster = self._buttons[-3].area, self._buttons[-2].area
            pace = f"{speed}x" if speed >= 1 else f"1/{round(1 / speed)}x"
            self._write(pace, slower.union(faster).centerx, slower.y + 1, is_centred=True)
            self._write(status, self._view.look.width // 2, _STATUS_Y, is_centred=True)

    def _add_track(self) -> None:
        look, group, thumb = self._view.look, self.group, self._x_of(self._review.position)
        bevel(look, group, (_MARGIN - 1, _TRACK_Y, look.width - 2 * _MARGIN + 2, 5), -1)
        box(look, group, BAR, _MARGIN, _TRACK_Y + 1, thumb - _MARGIN, 3)
        for move, kind in _moments(self._review):
            ink, x = displayio.Palette(2), self._x_of(move)
            ink[0], ink[1] = kind.color, 0xFFFFFF
            group.append(look.lettering(kind.letter, ink, x - look.char_width // 2, _MARKS_Y))
        box(look, group, FACE, thumb - 3, _TRACK_Y - 3, 7, 11)
        bevel(look, group, (thumb - 3, _TRACK_Y - 3, 7, 11), 1)
        box(look, group, INK, thumb, _TRACK_Y - 1, 1, 7)

    def _laid_out(self) -> Iterator[Button]:
        player, letter = self._player, self._view.look.char_width
        play_width = max(len(_("Pause")), len(_("Play"))) * letter + 3
        odds_width = len(_("Odds")) * letter + 4
        taken = 134 + play_width + odds_width
        space = max(1, min(10, (self._view.glass.width - taken - 2) // 2))  # Between the groups.
        x = (self._view.glass.width - taken - 2 * space) // 2
        for text, width, gap, command in (
            ("<<", 18, 1, bindings.UP),
            ("<", 16, 1, bindings.LEFT),
            (_("Pause") if player.is_playing else _("Play"), play_width, 1, bindings.REVEAL),
            (">", 16, 1, bindings.RIGHT),
            (">>", 18, space, bindings.DOWN),
            ("-", 16, 30, bindings.SLOWER),
            ("+", 16, space, bindings.FASTER),
            (_("Odds"), odds_width, 0, bindings.ODDS),
        ):
            is_down = command is bindings.ODDS and player.shows_odds
            yield Button(pygame.Rect(x, _BUTTONS_Y, width, 16), text, command, is_down)
            x += width + gap

    def _status(self) -> str:
        if self._has_tip and (button := self._pointed_at()):
            tip = _(_TIPS[button.command]) if button.command in _TIPS else button.text
            keys = self._keys.labels(button.command)
            return f"{tip} ({keys[0]})" if keys else tip
        if self._has_tip and (moment := self._moment_pointed_at()):
            return _("Move {0}: {1}").format(moment[0] + 1, _(moment[1].name))
        position, length = self._review.position, self._review.timeline.length
        place = (
            _("Move {0} of {1}").format(position + 1, length) if position < length else _("The end")
        )
        return f"{place}   {self._risk()}".strip()

    def _risk(self) -> str:
        """Of the covered cell under the pointer, or else of the move's own."""
        player, (x, y) = self._player, self._pointer
        if not player.risks:
            return ""
        pointed = PanelSurface(self._view).cell_at(x, y + self._view.glass.height)
        for cell, whose in ((pointed, _("Risk here: {0}%")), (player.cursor, _("Its risk: {0}%"))):
            if cell >= 0 and not player.cells[cell] & REVEALED:
                risk = player.risks[cell]
                return _("Risk unknown") if risk == UNKNOWN_RISK else whose.format(risk)
        return ""

    def _moment_pointed_at(self) -> tuple[int, _Kind] | None:
        x, y = self._pointer
        if not 0 <= y < _TRACK_Y - 3:
            return None
        near = [each for each in _moments(self._review) if -3 <= x - self._x_of(each[0]) < 3]
        return near[-1] if near else None

    def _x_of(self, position: int) -> int:
        span = self._view.glass.width - 2 * _MARGIN
        return _MARGIN + position * span // max(1, self._review.timeline.length)

    def _position_at(self, x: int) -> int:
        length, span = self._review.timeline.length, self._view.glass.width - 2 * _MARGIN
        return max(0, min(round((x - _MARGIN) * length / span), length))

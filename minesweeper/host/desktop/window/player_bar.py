"""The strip under a review's board: a bar to drag, with its moments marked, and buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from minesweeper.game.cells import REVEALED
from minesweeper.host.blinka import displayio
from minesweeper.host.desktop import bindings
from minesweeper.inputs.panel_clicks import PanelSurface
from minesweeper.language import N_, _
from minesweeper.review import BLUNDER, FORCED, NEEDLESS, UNDECIDED, WRONG_FLAG
from minesweeper.scene import UNKNOWN_RISK
from minesweeper.views.panel.look import BAR, FACE, INK, LIGHT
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


class _Button(NamedTuple):
    area: pygame.Rect
    text: str
    command: bindings.Command
    tip: str
    is_down: bool


def _moments(review: Review) -> list[tuple[int, _Kind]]:
    moves = filter(review.matters, range(review.timeline.length))
    moments = [
        (move, _FATAL if move == review.fatal else _FINDINGS.get(review.findings[move], _LONGEST))
        for move in moves
    ]
    return sorted(moments, key=lambda moment: _ORDER.index(moment[1]))


class PlayerBar:
    """Points are the picture's, in which the strip lies just below the view's glass."""

    height = HEIGHT

    def __init__(self, player: Player, view: DesktopView, keys: bindings.Bindings) -> None:
        self.group = displayio.Group()
        self._player, self._review = player, player.review
        self._view = view
        self._keys = keys
        self._pointer = (-1, -1)  # From the strip's own corner.
        self._is_dragging = False
        self._has_tip = False  # Whether the pointer has moved since the last click or key.
        self._drawn: object = None
        self._deeds: dict[bindings.Command, Callable[[], None]] = {
            bindings.REVEAL: player.toggle_playing,
            bindings.SLOWER: partial(player.change_speed, -1),
            bindings.FASTER: partial(player.change_speed, 1),
            bindings.ODDS: player.toggle_odds,
            bindings.START: partial(player.wind, 0),
            bindings.END: partial(player.wind, self._review.timeline.length),
        }

    def obey(self, command: bindings.Command) -> None:
        """Do what a key or a button asks, if it is the player's to do."""
        if command in self._deeds:
            self._deeds[command]()
        elif command.action:
            self._player.handle(command.action, 0)

    def take(self, event: pygame.event.Event, x: int, y: int) -> bool:
        """Act on a move or a button of the mouse. True if the board is not to hear of it."""
        self._pointer = x, y = x, y - self._view.glass.height
        self._has_tip = event.type == pygame.MOUSEMOTION and not self._is_dragging
        is_left = getattr(event, "button", 0) == pygame.BUTTON_LEFT
        is_press = event.type == pygame.MOUSEBUTTONDOWN and y >= 0
        if self._is_dragging and event.type == pygame.MOUSEMOTION:
            self._player.wind(self._position_at(x))
        elif is_left and event.type == pygame.MOUSEBUTTONUP:
            self._is_dragging = False
        elif is_left and is_press and y < _BUTTONS_Y:
            moment = self._moment_pointed_at()
            self._player.wind(moment[0] if moment else self._position_at(x))
            self._is_dragging = not moment
        elif is_left and is_press and (button := self._button_pointed_at()):
            self.obey(button.command)
        return is_press

    def hide_tip(self) -> None:
        """A pointer that is left resting on the bar must not hide which move it is."""
        self._has_tip = False

    def let_go(self) -> None:
        """The button's release will go to another window."""
        self._is_dragging = False

    def update(self) -> None:
        """Make `group` again if it is out of date."""
        review, look, status = self._review, self._view.look, self._status()
        buttons, speed = list(self._buttons()), self._speed()
        state = (look, review.position, review.weighed, buttons, speed, status)
        if state == self._drawn:
            return
        self._drawn, self.group = state, displayio.Group(y=self._view.glass.height)
        box(look, self.group, FACE, 0, 0, look.width, HEIGHT)
        box(look, self.group, LIGHT, 0, 0, look.width, 1)
        self._add_track()
        for button in buttons:
            area = (*button.area.topleft, *button.area.size)
            bevel(look, self.group, area, -1 if button.is_down else 1)
            self._write(button.text, button.area.centerx, button.area.y + 1)
        slower, faster = buttons[-3].area, buttons[-2].area
        self._write(speed, slower.union(faster).centerx, slower.y + 1)
        self._write(status, look.width // 2, _STATUS_Y)
        self._view.glass.refresh()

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

    def _write(self, text: str, middle: int, y: int) -> None:
        look = self._view.look
        x = middle - len(text) * look.char_width // 2
        self.group.append(look.lettering(text, look.ink(INK, FACE), x, y))

    def _buttons(self) -> Iterator[_Button]:
        player, letter = self._player, self._view.look.char_width
        play_width = max(len(_("Pause")), len(_("Play"))) * letter + 3
        odds_width = len(_("Odds")) * letter + 4
        taken = 134 + play_width + odds_width
        space = max(1, min(10, (self._view.glass.width - taken - 2) // 2))  # Between the groups.
        x = (self._view.glass.width - taken - 2 * space) // 2
        play = _("Pause") if player.is_playing else _("Play")
        for text, width, gap, command, tip in (
            ("<<", 18, 1, bindings.UP, _("The moment before")),
            ("<", 16, 1, bindings.LEFT, _("Step back")),
            (play, play_width, 1, bindings.REVEAL, play),
            (">", 16, 1, bindings.RIGHT, _("Step on")),
            (">>", 18, space, bindings.DOWN, _("The next moment")),
            ("-", 16, 30, bindings.SLOWER, _("Slower")),
            ("+", 16, space, bindings.FASTER, _("Faster")),
            (_("Odds"), odds_width, 0, bindings.ODDS, _("Each cell's risk")),
        ):
            is_down = command is bindings.ODDS and player.shows_odds
            yield _Button(pygame.Rect(x, _BUTTONS_Y, width, 16), text, command, tip, is_down)
            x += width + gap

    def _speed(self) -> str:
        speed = self._player.speed
        return f"{speed}x" if speed >= 1 else f"1/{round(1 / speed)}x"

    def _status(self) -> str:
        """What is under the pointer, or else where the game stands."""
        if self._has_tip and (button := self._button_pointed_at()):
            keys = self._keys.labels(button.command)
            return f"{button.tip} ({keys[0]})" if keys else button.tip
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

    def _button_pointed_at(self) -> _Button | None:
        return next(
            (each for each in self._buttons() if each.area.collidepoint(self._pointer)), None
        )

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

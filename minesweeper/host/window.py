"""A pygame window: it shows a picture, and its keyboard and mouse are an input."""

from __future__ import annotations

import os
from string import ascii_lowercase
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from minesweeper.actions import BACK, DOWN, LEFT, RESET, REVEAL, RIGHT, UP
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Clicks
from minesweeper.inputs.keys import action_of
from minesweeper.inputs.presses import Presses
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.controls import Controls
    from minesweeper.host.virtual_panel import Picture
    from minesweeper.interfaces import MainView

_NAMED_KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_KP_ENTER: REVEAL,
}
_BUTTONS = {
    pygame.BUTTON_LEFT: LEFT_BUTTON,
    pygame.BUTTON_RIGHT: RIGHT_BUTTON,
    pygame.BUTTON_MIDDLE: MIDDLE_BUTTON,
}
_NAP_MS = 25
_LETTER_AT = {pygame.KSCAN_A + place: letter for place, letter in enumerate(ascii_lowercase)}


def _character_of(event: pygame.event.Event) -> str:
    """A key that types no ASCII, as under a Russian layout, is the letter of its place."""
    typed = getattr(event, "unicode", "")[:1] or (chr(event.key) if 0 < event.key < 128 else "")
    by_place = _LETTER_AT.get(getattr(event, "scancode", 0), "")
    if not typed.isascii() or (typed == ";" and by_place == "q"):  # Greek has ; there.
        return by_place
    return typed or by_place


class NoWindowError(Exception):
    """SDL found nothing to open a window on."""


class Window:
    """`view` is asked what lies under the mouse."""

    def __init__(
        self, picture: Picture, view: MainView, controls: Controls, zoom: int | None
    ) -> None:
        self.closed = False
        self.minimised = False  # Since this was last cleared.
        self._picture = picture
        self._view = view
        self._controls = controls
        self._presses = Presses(controls)
        self._held_keys: dict[int, int] = {}
        self._clicks = Clicks()
        self._events: list[pygame.event.Event] = []
        width, height = picture.size
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no screen answers")
            room = pygame.display.get_desktop_sizes()[0]
            self.zoom = zoom or max(
                1, min(6, room[0] * 2 // 3 // width, room[1] * 7 // 8 // height)
            )
            self._surface = pygame.display.set_mode((width * self.zoom, height * self.zoom))
        except pygame.error as error:
            raise NoWindowError(str(error)) from None
        pygame.display.set_caption("Minesweeper")

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the keys and clicks. One action a pass, so that each meets the right screen."""
        self._events += pygame.event.get()
        while self._events and not len(queue):
            self._handle(self._events.pop(0), queue, now)
        self._presses.tick(queue, now)

    def present(self) -> None:
        """Show the picture, if it has changed."""
        if self._picture.changed:
            self._picture.changed = False
            frame = pygame.image.frombuffer(self._picture.rgb, self._picture.size, "RGB")
            self._surface.blit(pygame.transform.scale_by(frame, self.zoom), (0, 0))
            pygame.display.flip()

    def nap(self) -> None:
        """Sleep a moment, or until something happens."""
        if not self._events:
            self._events.append(pygame.event.wait(_NAP_MS))

    def close(self) -> None:
        """Take the window down."""
        pygame.display.quit()

    def _handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        if event.type == pygame.QUIT:
            self.closed = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._clicks = Clicks()  # Their releases will go elsewhere.
        elif event.type == pygame.WINDOWEXPOSED:
            self._picture.changed = True
        elif event.type == pygame.KEYDOWN:
            self._key_down(event, queue, now)
        elif event.type == pygame.KEYUP and event.key in self._held_keys:
            self._presses.up(queue, self._held_keys.pop(event.key), now)
        elif (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button in _BUTTONS
        ):
            button = self._clicks.change(
                _BUTTONS[event.button], event.type == pygame.MOUSEBUTTONDOWN
            )
            if button and isinstance(self._view, PanelView):
                x, y = event.pos[0] // self.zoom, event.pos[1] // self.zoom
                for action in self._view.actions_at(x, y, button):
                    queue.put(action)

    def _key_down(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        character = _character_of(event)
        action = _NAMED_KEYS.get(event.key) or (
            character and action_of(character, self._controls.typing)
        )
        if event.key == pygame.K_ESCAPE:
            action = BACK
        if character.lower() == "q" and not self._controls.typing:
            self.closed = True
        elif not action:
            return
        elif action > RESET or (action == RESET and self._controls.hold_for_hint):
            queue.put(action)
        else:
            self._held_keys[event.key] = action
            self._presses.down(queue, action, now)

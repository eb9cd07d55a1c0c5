"""The window's keyboard."""

from __future__ import annotations

from string import ascii_lowercase
from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import BACK, DOWN, LEFT, NEW_GAME, PAYLOAD_SHIFT, RESET, REVEAL, RIGHT, UP
from minesweeper.inputs.keys import action_of
from minesweeper.inputs.presses import Presses

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

_NAMED_KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_KP_ENTER: REVEAL,
    pygame.K_ESCAPE: BACK,
    pygame.K_F2: RESET | NEW_GAME << PAYLOAD_SHIFT,
}
_KEYPAD = {pygame.K_KP8: UP, pygame.K_KP2: DOWN, pygame.K_KP4: LEFT, pygame.K_KP6: RIGHT}
_WASD = {pygame.KSCAN_W: UP, pygame.KSCAN_S: DOWN, pygame.KSCAN_A: LEFT, pygame.KSCAN_D: RIGHT}
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LETTER_AT = {pygame.KSCAN_A + place: letter for place, letter in enumerate(ascii_lowercase)}


def _character_of(event: pygame.event.Event) -> str:
    """A key that types no ASCII, as under a Russian layout, is the letter of its place."""
    typed = getattr(event, "unicode", "")[:1] or (chr(event.key) if 0 < event.key < 128 else "")
    by_place = _LETTER_AT.get(getattr(event, "scancode", 0), "")
    if not typed.isascii() or (typed == ";" and by_place == "q"):  # Greek has ; there.
        return by_place
    return typed or by_place


def _action_of(event: pygame.event.Event, typing: bool) -> int:
    """WASD is a shape under the hand, so it goes by place whatever the layout calls those keys."""
    character = _character_of(event)
    by_place = 0 if typing else _WASD.get(getattr(event, "scancode", 0), 0)
    by_character = action_of(character, typing) if character else 0
    return _NAMED_KEYS.get(event.key) or by_place or by_character or _KEYPAD.get(event.key, 0)


def _is_q(event: pygame.event.Event) -> bool:
    """With Ctrl it types a control character, so the key's own name counts too."""
    is_unnamed_q = event.key > 127 and getattr(event, "scancode", 0) == pygame.KSCAN_Q
    return event.key == pygame.K_q or is_unnamed_q or _character_of(event).lower() == "q"


class WindowKeys:
    """Keys go down and up, so a held one repeats as a button does."""

    def __init__(self, controls: Controls) -> None:
        self.quit = False
        self.presses = Presses(controls)
        self._controls = controls
        self._held: dict[int, int] = {}

    def handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        """Take a key's event."""
        if event.type == pygame.KEYUP:
            if event.key in self._held:
                self.presses.up(queue, self._held.pop(event.key), now)
            return
        modifiers = getattr(event, "mod", 0)
        action = _action_of(event, self._controls.typing)
        if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            return  # Such keys are the desktop's.
        if modifiers & _COMMAND_KEYS or not action:
            self.quit |= _is_q(event)
        elif action > RESET or (action == RESET and self._controls.hold_for_hint):
            queue.put(action)
        else:
            self._held[event.key] = action
            self.presses.down(queue, action, now)

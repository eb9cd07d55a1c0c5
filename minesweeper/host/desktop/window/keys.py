"""The window's keyboard."""

from __future__ import annotations

import sys
from string import ascii_lowercase
from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import KIND, RESET, TYPE
from minesweeper.host.desktop.bindings import (
    COPY,
    NEW_GAME,
    PASTE,
    QUIT,
    STANDING,
    Bindings,
    Command,
)
from minesweeper.inputs.keys import action_of
from minesweeper.inputs.presses import Presses

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LETTER_AT = {pygame.KSCAN_A + place: letter for place, letter in enumerate(ascii_lowercase)}
# With text input off, SDL does not say what a key types with Shift. These are a US keyboard's.
_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))


def _place_of(event: pygame.event.Event) -> str:
    """The letter that a US keyboard has there."""
    return _LETTER_AT.get(getattr(event, "scancode", 0), "")


def _character_of(event: pygame.event.Event) -> str:
    """A key that types no ASCII, as under a Russian layout, is the letter of its place."""
    typed = getattr(event, "unicode", "")[:1] or (chr(event.key) if 0 < event.key < 128 else "")
    by_place, name = _place_of(event), pygame.key.name(event.key)
    has_num_lock = getattr(event, "mod", 0) & pygame.KMOD_NUM or sys.platform == "darwin"
    if has_num_lock and name[1:2].isdigit() and name.startswith("["):
        return name[1]
    if not typed.isascii() or (typed == ";" and by_place == "q"):  # Greek has ; there.
        return by_place
    return typed or by_place


def _names_of(event: pygame.event.Event) -> list[str]:
    """What a setting might call the key, the most exact first."""
    name, character = pygame.key.name(event.key), _character_of(event).lower()
    if name == "enter":  # The keypad's.
        return ["return"]
    if len(name) == 3 and name.startswith("["):  # The rest of the keypad.
        return [name, name[1]]
    return [name] if len(name) > 1 else [_with_shift(event, name) or character, name]


def _with_shift(event: pygame.event.Event, name: str) -> str:
    """Most of Europe has ? beside the 0, and France has it where a US keyboard has M."""
    if not getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return ""
    is_beside_zero = getattr(event, "scancode", 0) == pygame.KSCAN_MINUS and name != "-"
    is_french = _place_of(event) == "m" and name == ","
    return "?" if is_beside_zero or is_french else _SHIFTED.get(name, "")


def _with_ctrl(event: pygame.event.Event) -> Command | None:
    """The key types a control character, so its own name counts."""
    letter = _place_of(event) if event.key > 127 else chr(event.key)
    return {"q": QUIT, "c": COPY, "v": PASTE}.get(letter)


class WindowKeys:
    """Keys go down and up, so a held one repeats as a button does."""

    def __init__(self, controls: Controls, bindings: Bindings) -> None:
        self.presses = Presses(controls)
        self._controls = controls
        self._bindings = bindings
        self._held: dict[int, int] = {}

    def handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> Command | None:
        """Queue a key's action, or return its command if that is for the window to do."""
        modifiers, controls = getattr(event, "mod", 0), self._controls
        if event.type == pygame.KEYUP:
            if event.key in self._held:
                self.presses.up(queue, self._held.pop(event.key), now)
            return None
        if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            return None  # Such keys are the desktop's.
        if modifiers & _COMMAND_KEYS:
            return _with_ctrl(event)
        character = _character_of(event)
        if controls.typing and character and action_of(character, True) & KIND == TYPE:
            queue.put(action_of(character, True))
            return None
        command = self._command_of(event)
        if command is NEW_GAME or not (command and command.action):
            return command
        if command.action > RESET or (command.action == RESET and controls.hold_for_hint):
            queue.put(command.action)
        else:
            self._held[event.key] = command.action
            self.presses.down(queue, command.action, now)
        return None

    def _command_of(self, event: pygame.event.Event) -> Command | None:
        names, chosen, commands = _names_of(event), self._bindings.chosen, self._bindings.commands
        if self._controls.typing and names[0] in (*STANDING, "space"):
            return STANDING.get(names[0])
        # WASD is a shape under the hand, so it goes by place whatever the layout calls those keys.
        place = _place_of(event)
        if place in ("w", "a", "s", "d") and not chosen.keys() & {place, *names}:
            names = [place, *names]
        return next((commands[name] for name in names if name in commands), None)

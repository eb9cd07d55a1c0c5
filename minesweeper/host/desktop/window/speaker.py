"""The piezo's tunes, as soft chimes."""

from __future__ import annotations

import math
import os
from array import array
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from minesweeper import events
from minesweeper.views.piezo import TUNES

if TYPE_CHECKING:
    from minesweeper.interfaces import Event, Scene

_RATE = 22_050
_PEAK = 3000  # Of 32,767.
_ATTACK = 40  # Samples. A note that starts at once would click.


def _samples(tune: tuple[tuple[int, int], ...]) -> Iterator[int]:
    for hertz, ms in tune:
        length = _RATE * ms // 1000
        for at in range(length):
            level = min(1, at / _ATTACK) * (1 - at / length)
            yield round(_PEAK * level * math.sin(math.tau * hertz * at / _RATE))


def _open_sounds() -> dict[Event, pygame.mixer.Sound]:
    """None, if there is no audio device. ALSA would fill the terminal with its search for one."""
    errors = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
    except pygame.error:
        return {}
    finally:
        os.dup2(errors, 2)
        os.close(errors)
    tunes = {event: tune for event, tune in TUNES.items() if event != events.READY}
    return {event: pygame.mixer.Sound(array("h", _samples(tunes[event]))) for event in tunes}


class Speaker:
    """A view. A muted game never opens the audio device."""

    def __init__(self) -> None:
        self._sounds: dict[Event, pygame.mixer.Sound] | None = None

    def update(self, scene: Scene, now: int) -> bool:
        """Start the sound of each event that has one."""
        if scene.events and not scene.option("MUTE"):
            if self._sounds is None:
                self._sounds = _open_sounds()
            for event in self._sounds.keys() & scene.events:
                self._sounds[event].play()
        return False

    def close(self) -> None:
        """Let the device go."""
        pygame.mixer.quit()

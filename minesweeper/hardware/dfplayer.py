"""A DFPlayer Mini. It is only ever told things, so one wire is enough."""

from __future__ import annotations

import struct
import sys

import busio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring

_SET_VOLUME = const(0x06)
_PLAY_FROM_MP3_FOLDER = 0x12  # By name. Command 3 would go by the order of copying.


class Player:
    """Plays /MP3/0001.mp3 and so on."""

    def __init__(self, uart: busio.UART) -> None:
        self._uart = uart

    def set_volume(self, volume: int) -> None:
        """From 0 to 30."""
        self._send(_SET_VOLUME, volume)

    def play(self, track: int) -> None:
        """Start a track, in place of any that is playing."""
        self._send(_PLAY_FROM_MP3_FOLDER, track)

    def _send(self, command: int, parameter: int) -> None:
        body = struct.pack(">BBBBH", 0xFF, 6, command, 0, parameter)
        self._uart.write(b"\x7e" + body + struct.pack(">HB", -sum(body) & 0xFFFF, 0xEF))


def connect(wiring: Wiring) -> Player:
    """The player."""
    pin = wiring.pin("VOICE_PIN")
    unused = wiring.own_pin("RXD") if sys.platform == "linux" else None  # Blinka insists on it.
    return Player(
        wiring.open("send by UART", lambda: busio.UART(pin, unused, baudrate=9600), "VOICE_PIN")
    )

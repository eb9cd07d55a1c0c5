"""A terminal on the USB console or on UART pins: both a screen and a keyboard."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring


class Terminal:
    """Text out and keys in. A serial line cannot tell its size, so that is a setting."""

    columns = 80

    def __init__(self, rows: int, port: Any, is_console: bool) -> None:
        self.rows = rows
        self.is_console = is_console
        self._port = port

    @property
    def connected(self) -> bool:
        """Whether anyone is looking. A UART cannot tell."""
        return not (self.is_console and self._port) or self._port.connected

    def write(self, text: str) -> None:
        """Send text."""
        if self.is_console:
            sys.stdout.write(text)
        else:
            self._port.write(text.replace("\n", "\r\n").encode())

    def read(self) -> int:
        """The next byte typed, or -1."""
        if self._port is not None:
            return self._port.read(1)[0] if self._port.in_waiting else -1
        import supervisor

        return ord(sys.stdin.read(1)) if supervisor.runtime.serial_bytes_available else -1


def _usb_console() -> Any:
    try:
        import usb_cdc
    except ImportError:
        return None  # The console is a USB-serial chip, which only stdin reaches.
    return usb_cdc.console


def _open(wiring: Wiring) -> Terminal:
    settings = wiring.settings
    rows = settings.get("TERMINAL_ROWS") or 24
    if not (settings.get("TERMINAL_TX_PIN") or settings.get("TERMINAL_RX_PIN")):
        return Terminal(rows, _usb_console(), True)
    import busio

    keys = ("TERMINAL_TX_PIN", "TERMINAL_RX_PIN")
    tx, rx = wiring.pin(keys[0]), wiring.pin(keys[1])
    baud = settings.get("TERMINAL_BAUD") or 115_200
    uart = wiring.open("run a UART", lambda: busio.UART(tx, rx, baudrate=baud, timeout=0), *keys)
    return Terminal(rows, uart, False)


def connect(wiring: Wiring) -> object:
    """The terminal, which its view and its input share."""
    return wiring.shared("terminal", lambda: _open(wiring))

"""A terminal on the USB console or on UART pins: both a screen and a keyboard."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import UART
    from usb_cdc import Serial

    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Terminal


class SerialTerminal:
    """Text out and keys in. A serial line cannot tell its size, so that is a setting."""

    columns = 80

    def __init__(self, rows: int, console: Serial | None, uart: UART | None) -> None:
        self.rows = rows
        self.is_console = uart is None
        self._console = console
        self._uart = uart

    @property
    def connected(self) -> bool:
        """Whether anyone is looking. A UART cannot tell."""
        return self._console is None or self._console.connected

    def write(self, text: str) -> None:
        """Send text."""
        if self._uart is None:
            sys.stdout.write(text)
        else:
            self._uart.write(text.replace("\n", "\r\n").encode())

    def read(self) -> int:
        """The next byte typed, or -1."""
        port = self._console if self._uart is None else self._uart
        if port is not None:
            data = port.read(1) if port.in_waiting else None
            return data[0] if data else -1
        import supervisor

        return ord(sys.stdin.read(1)) if supervisor.runtime.serial_bytes_available else -1


def _usb_console() -> Serial | None:
    try:
        import usb_cdc
    except ImportError:
        return None  # The console is a USB-serial chip, which only stdin reaches.
    return usb_cdc.console


def _open(wiring: Wiring) -> Terminal:
    settings = wiring.settings
    rows = settings.get("TERMINAL_ROWS") or 24
    if not (settings.get("TERMINAL_TX_PIN") or settings.get("TERMINAL_RX_PIN")):
        return SerialTerminal(rows, _usb_console(), None)
    import busio

    tx, rx = wiring.pin("TERMINAL_TX_PIN"), wiring.pin("TERMINAL_RX_PIN")
    baud = settings.get("TERMINAL_BAUD") or 115_200
    uart = wiring.open(
        "run a UART",
        lambda: busio.UART(tx, rx, baudrate=baud, timeout=0),
        "TERMINAL_TX_PIN",
        "TERMINAL_RX_PIN",
    )
    return SerialTerminal(rows, None, uart)


def standard_input() -> Terminal:
    """The firmware types a USB host's keyboard into this, and the serial console too."""
    return SerialTerminal(0, None, None)


def connect(wiring: Wiring) -> Terminal:
    """The terminal, which its view and its input share."""
    wiring.terminal = wiring.terminal or _open(wiring)
    return wiring.terminal

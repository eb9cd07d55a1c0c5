"""A rig that is quick to play: keys in on a UART, and the plain terminal's text out."""

import re

from console import Console

from minesweeper.host.board_files import Layout
from minesweeper.screens.menu.code_entry import play_given

_KEYS = {"up": "\x1b[A", "down": "\x1b[B", "left": "\x1b[D", "right": "\x1b[C"}
_KEYS |= {"reveal": "\r", "flag": "f", "reset": "r", "hint": "h"}


class Desk(Console):
    """No time passes but in `skip` and `wait`, so that every figure is exact."""

    def wire(self):
        self.text, self.keys = [], ""

    def configure(self, **settings):
        rig = {"TERMINAL": "plain", "TERMINAL_TX_PIN": "GP0", "TERMINAL_RX_PIN": "GP1"}
        super().configure(RIG="terminal", **rig | settings)

    def wait(self, ms):
        self.circuit.skip(ms)
        uart = self.circuit.uarts["GP0"]
        with self.powered():
            for _ in range(20_000):
                if not (self.app.step() or uart.typed):
                    break
            else:
                raise AssertionError("the game never rests")
        if sent := uart.drain().decode():
            self.text = re.split(r"\r\n(?=== |Mines )", sent)[-1].splitlines()
            self.keys = self.text.pop()[1:-1] if self.text[-1].startswith("[") else ""

    def skip(self, ms):
        self.wait(ms)

    def type(self, keys):
        for key in keys.encode():
            self.circuit.uarts["GP0"].typed.append(key)
            self.wait(0)

    def press(self, *names):
        self.type("".join(_KEYS[name] for name in names))

    def give(self, *lines):
        """Play a board that is drawn with * for its mines."""
        mines = [(r, c) for r, line in enumerate(lines) for c, at in enumerate(line) if at == "*"]
        play_given(self.app.context, Layout(len(lines), len(lines[0]), tuple(mines)).game(), None)
        self.wait(0)

    @property
    def page(self):
        """Its title and rows, with > before the selected one and | before each value."""
        return [re.sub(r"  +", " | ", line.strip()) for line in self.text]

    @property
    def note(self):
        return "" if self.text[-1].startswith("X is on") else self.text[-1]

    @property
    def said(self):
        """The note, and then its strip of keys."""
        return f"{self.note} [{self.keys}]" if self.keys else self.note

    @property
    def status(self):
        return " ".join(self.text[0].split())

    def statistics(self, level="Beginner"):
        """From the menu, and back to it."""
        self.choose("High scores", level)
        figures = dict(row.split(" | ") for row in self.page[1:7])
        self.press("flag", "flag")
        return figures

    def history(self, level="Beginner"):
        """The rows under those figures."""
        self.choose("High scores", level)
        rows = [row for row in self.page[7:] if row]
        self.press("flag", "flag")
        return rows

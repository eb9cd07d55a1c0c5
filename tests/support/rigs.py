"""The other rigs, each as a Console."""

import re

import busio
import eyes
import pyte
from console import Console
from fakes import parts
from fakes.circuit import PI_PINS, Circuit

from minesweeper.host.desktop.file_store import FileStore
from minesweeper.loop.app import App
from minesweeper.rig import assembly
from minesweeper.rig.assembly import Workbench
from minesweeper.rig.keys import KEYS
from minesweeper.rig.rigs import complete
from minesweeper.settings import Choices

DIRECTIONS = ("up", "down", "left", "right")


class Buttons(Console):
    pin_of = {"reveal": "GP10", "flag": "GP11", "reset": "GP12"} | dict(
        zip(DIRECTIONS, ("GP6", "GP7", "GP8", "GP9"))
    )

    def set(self, name, down):
        self.circuit.pins[self.pin_of[name]].pressed = down


class Handheld(Buttons):
    rig = "st7735"

    def wire(self):
        pins = self.circuit.pins
        self.panel = self.circuit.spi_chips[pins["GP17"]] = parts.SpiPanel(128, 160, pins["GP20"])

    def tiles(self):
        return eyes.tiles(self.picture(), 6, 8, 20, 8)


class Oled(Buttons):
    rig = "oled"

    def wire(self):
        self.panel = self.circuit.i2c_chips[0x3C] = parts.Ssd1306()

    def tiles(self):
        return eyes.tiles(self.picture(), 4, 16, 8, 0, "tiles_mono")

    def led(self, names=("GP13", "GP14", "GP15")):
        return "".join(
            color for color, name in zip("rgb", names) if not self.circuit.pins[name].level
        )


class WithNunchuk(Console):
    def wire(self):
        super().wire()
        self.nunchuk = self.circuit.i2c_chips[0x52] = parts.Nunchuk()

    def set(self, name, down):
        if name in DIRECTIONS:
            value = (225 if name in ("up", "right") else 30) if down else 128
            setattr(self.nunchuk, "y" if name in ("up", "down") else "x", value)
        else:
            setattr(self.nunchuk, {"reveal": "z", "flag": "c"}[name], down)


class Matrix(WithNunchuk):
    rig = "matrix"

    def lamps(self, pin="GP2"):
        """The 64 colours along the strip, as (red, green, blue)."""
        data = self.circuit.neopixels[pin]
        return [(data[at + 1], data[at], data[at + 2]) for at in range(0, 192, 3)]


class Terminal(Console):
    rig = "terminal"
    _KEYS = dict(zip(DIRECTIONS, (b"\x1b[A", b"\x1b[B", b"\x1b[D", b"\x1b[C")))
    _KEYS |= {"reveal": b" ", "flag": b"f", "reset": b"r", "hint": b"h"}

    def wire(self):
        self.glass = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.glass)
        self._seen = 0

    def set(self, name, down):
        if down:
            self.circuit.console.typed += self._KEYS[name]

    def text(self):
        sent = self.output.getvalue()
        self._stream.feed(sent[self._seen :].replace("\n", "\r\n"))
        self._seen = len(sent)
        return self.glass.display

    def shows(self, text):
        return any(text in line for line in self.text())

    def tiles(self):
        return [
            line[1 : 1 + 2 * self.screen.cols : 2] for line in self.text()[2 : 2 + self.screen.rows]
        ]

    @property
    def lines(self):
        return re.findall(r"minesweeper: (.*)", self.output.getvalue())


class Pi(Buttons):
    pin_of = {"reveal": "D16", "flag": "D20", "reset": "D26"} | dict(
        zip(DIRECTIONS, ("D5", "D6", "D13", "D19"))
    )

    def make_circuit(self):
        return Circuit("RASPBERRY_PI_4B", PI_PINS, "linux")

    def wire(self):
        self.panel = self.circuit.spi_chips[None] = parts.SpiPanel(
            320, 240, self.circuit.pins["D25"]
        )

    def build(self):
        choices = Choices(KEYS)
        choices.read_file(str(self.folder / "settings.toml"))
        bench = Workbench(complete(choices.values, str(self.folder / "assets"), "linux"))
        return App(
            assembly.connect(bench, choices.problems, FileStore(self.folder / "records.bin"))
        )


class PiWithAdc(Pi):
    def wire(self):
        pins = self.circuit.pins
        self.axes, self.rest = (pins["D9"], pins["D10"]), (32768, 32768)
        self.panel = self.circuit.spi_chips[pins["D22"]] = parts.SpiPanel(320, 240, pins["D25"])
        self.circuit.spi_chips[pins["D27"]] = parts.Mcp3008(self.axes)
        self.circuit.i2c_chips[0x48] = parts.Ads1x15(self.axes)

    def set(self, name, down):
        (Console if name in DIRECTIONS else Pi).set(self, name, down)


class BuiltIn(Console):
    """The firmware has set the screen up before the game starts."""

    board_id, size, rotation = "pybadge", (160, 128), 0
    _BITS = {
        "flag": 0,
        "reveal": 1,
        "reset": 2,
        "hint": 3,
        "right": 4,
        "down": 5,
        "up": 6,
        "left": 7,
    }

    def make_circuit(self):
        names = "SCK MOSI CS DC BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH JOYSTICK_X JOYSTICK_Y"
        names += " TOUCH_XL TOUCH_XR TOUCH_YD TOUCH_YU"
        return Circuit(self.board_id, names.split(), "MicroChip SAMD51")

    def wire(self):
        pins = self.circuit.pins
        self.panel = self.circuit.spi_chips[pins["CS"]] = parts.SpiPanel(*self.size, pins["DC"])

    def build(self):
        self.light_the_screen()
        return super().build()

    def light_the_screen(self):
        from busdisplay import BusDisplay
        from fourwire import FourWire

        pins, (width, height) = self.circuit.pins, self.size
        bus = FourWire(
            busio.SPI(pins["SCK"], pins["MOSI"]), command=pins["DC"], chip_select=pins["CS"]
        )
        self.circuit.display = BusDisplay(bus, b"\x11\x00\x29\x00", width=width, height=height)

    def set(self, name, down):
        self.circuit.register[self._BITS[name]] = down

    def tiles(self):
        return eyes.board(self.picture(), 9, 9, 12)


class PyGamer(BuiltIn):
    board_id = "pygamer"

    def set(self, name, down):
        if name in DIRECTIONS:
            pin = self.circuit.pins["JOYSTICK_Y" if name in ("up", "down") else "JOYSTICK_X"]
            pin.analog = (65000 if name in ("down", "right") else 500) if down else 32768
        else:
            super().set(name, down)


class PyPortal(BuiltIn):
    board_id, size = "pyportal", (320, 240)

    def touch(self, x, y, ms=60):
        self.circuit.touch = (319 - y, x) if self.rotation else (x, y)
        self.wait(ms)
        self.circuit.touch = None
        self.wait(90)

    def choose(self, *labels):
        for label in labels:
            self.touch(*eyes.find_text(self.picture(), label))

    def _geometry(self):
        return (24, 12, 36) if self.rotation else (20, 70, 35)

    def reveal(self, row, col, ms=60):
        size, left, top = self._geometry()
        self.touch(left + col * size + size // 2, top + row * size + size // 2, ms)

    def flag(self, row, col):
        self.reveal(row, col, 500)

    def tiles(self):
        return eyes.tiles(self.picture(), 9, 9, self._geometry()[0], 32)

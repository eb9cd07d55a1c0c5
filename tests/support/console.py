"""A whole game on a fake board, played through its pins and watched through its buses."""

import contextlib
import io
import sys
import time
from unittest import mock

import eyes
from fakes import parts
from fakes.circuit import Circuit

from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host.blinka import displayio
from minesweeper.levels import LEVELS
from minesweeper.loop.app import App
from minesweeper.rig import assembly
from minesweeper.views.tiles import GLYPHS, TILE_OF

_PICO_BUTTONS = {"reveal": 10, "flag": 11, "reset": 12, "up": 6, "down": 7, "left": 8, "right": 9}
_TILTS = {"up": (1, 1), "down": (1, -1), "left": (0, -1), "right": (0, 1)}


class Console:
    """The default rig. Subclasses change how it is wired, pushed and looked at."""

    rig = None
    rotation = 90

    def __init__(self, folder, **settings):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        with contextlib.suppress(FileExistsError):
            (folder / "assets").symlink_to(eyes.ROOT / "assets")
        self.output = io.StringIO()
        self.circuit = self.make_circuit()
        self.wire()
        self.configure(**({"RIG": self.rig} if self.rig else {}) | {"SEED": 7} | settings)

    def make_circuit(self):
        return Circuit()

    def wire(self):
        pins = self.circuit.pins
        self.panel = self.circuit.spi_chips[pins["GP17"]] = parts.SpiPanel(320, 240, pins["GP20"])
        self.axes = (pins["GP26"], pins["GP27"])
        self.axes[0].analog, self.axes[1].analog = self.rest = (35008, 33152)

    def configure(self, **settings):
        lines = (
            f'MINESWEEPER_{key} = "{value}"\n'
            for key, value in settings.items()
            if value is not None
        )
        (self.folder / "settings.toml").write_text("".join(lines))

    @contextlib.contextmanager
    def powered(self, sleep=None):
        circuit = Circuit.current = self.circuit
        with (
            mock.patch.object(time, "sleep", sleep or (lambda s: circuit.advance(int(s * 1000)))),
            mock.patch.object(sys, "platform", circuit.chip),
            mock.patch.object(assembly, "ticks_ms", circuit.now),
            contextlib.redirect_stdout(self.output),
        ):
            yield

    def release(self):
        displayio.displays.clear()
        displayio.display_buses.clear()
        self.circuit.power_cycle()

    def boot(self):
        """Also a power cycle: nothing survives but nvm."""
        self.release()
        with self.powered():
            self.app = self.build()
        self.wait(150)
        return self

    def build(self):
        return App(assembly.connect(*assembly.read_wiring(str(self.folder))))

    def wait(self, ms):
        with self.powered():
            for _ in range(-(-ms // 3)):
                self.circuit.advance(3)
                for _ in range(20_000):
                    if not self.app.step():
                        break
                else:
                    raise AssertionError("the game never rests")
                self.observe()

    def use_clock(self, clock):
        """For time that passes within a pass of the loop."""
        self.app._clock = self.app.navigator._clock = clock

    def observe(self):
        """Called after every pass."""

    def skip(self, ms):
        self.circuit.skip(ms)
        self.wait(6)

    def set(self, name, down):
        if name in _TILTS:
            axis, sign = _TILTS[name]
            self.axes[axis].analog = max(0, sign * 65535) if down else self.rest[axis]
        else:
            self.circuit.pins[f"GP{_PICO_BUTTONS[name]}"].pressed = down

    def hold(self, name, ms):
        self.set(name, True)
        self.wait(ms)
        self.set(name, False)
        self.wait(60)

    def press(self, *names):
        for name in names:
            self.hold(name, 45)

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [line.removeprefix("minesweeper: ") for line in self.output.getvalue().splitlines()]

    def picture(self):
        return self.panel.picture(self.rotation)

    def shows(self, text):
        return eyes.find_text(self.picture(), text) is not None

    def tiles(self):
        rows, cols = self.screen.rows, self.screen.cols
        size = next(
            s for s in (24, 20, 16, 15, 12, 10, 9, 8) if cols * s <= 240 and rows * s <= 288
        )
        return eyes.tiles(self.picture(), rows, cols, size, 32)

    def true_tiles(self):
        text = "".join(GLYPHS[TILE_OF[cell]] for cell in self.screen.cells)
        return [text[at : at + self.screen.cols] for at in range(0, len(text), self.screen.cols)]

    def select(self, label):
        for _ in self.screen.rows:
            if self.screen.rows[self.screen.selected][0] == label:
                return
            self.press("down")
        raise AssertionError(f"no row is {label}: {self.screen.rows}")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("reveal")

    def go(self, row, col):
        at_row, at_col = divmod(self.screen.cursor, self.screen.cols)
        self.press(*["down" if row > at_row else "up"] * abs(row - at_row))
        self.press(*["right" if col > at_col else "left"] * abs(col - at_col))

    def reveal(self, row, col):
        self.go(row, col)
        self.press("reveal")

    def flag(self, row, col):
        self.go(row, col)
        self.press("flag")

    def start(self, level="Beginner"):
        """Choose a level and make the first reveal."""
        self.choose(level)
        self.reveal(*divmod(self.screen.cursor, self.screen.cols))

    def covered(self, mine):
        """The covered mines, or the covered safe cells, nearest first."""
        board = self.screen
        at = divmod(board.cursor, board.cols)
        found = [
            divmod(index, board.cols)
            for index, cell in enumerate(board.cells)
            if cell & (MINE | REVEALED) == (MINE if mine else 0)
        ]
        return sorted(found, key=lambda cell: abs(cell[0] - at[0]) + abs(cell[1] - at[1]))

    def win(self):
        while safe := self.covered(mine=False):
            self.reveal(*safe[0])
            assert self.screen.state == "won" or safe[0] not in self.covered(mine=False)
        self.wait(700)

    def lose(self):
        self.reveal(*self.covered(mine=True)[0])
        self.wait(700)

    def stats(self, level="Beginner", no_guess=True):
        return self.app.context.scores.stats([row[0] for row in LEVELS].index(level), no_guess)

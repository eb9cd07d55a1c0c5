"""Each rig on the emulated Pico, as a player has it: pins to press, and a picture to look at."""

import re

import eyes
import pyte
from pico import FLAG, RESET, REVEAL, STOCK_HEAP, Pico, make_drive

from minesweeper.game import Game
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.levels import LEVELS
from minesweeper.views.tiles import GLYPHS, TILE_OF

SEED = 7
_BUTTONS = {"reveal": REVEAL, "flag": FLAG, "reset": RESET}
_PAD = {"up": 6, "down": 7, "left": 8, "right": 9}
_MOST_ROWS = 14


class Player:
    """The default rig. `game` is a twin of the seeded board, by which the player knows the way."""

    settings = {}
    parts = ()
    turn = 180
    by_hand = keeps_drive = False
    heap = STOCK_HEAP
    first_line = "bytes free"
    never_says = "Traceback|safe mode|low memory"
    selected = (0, 0, 128)  # The colour behind a page's selected row.

    def __init__(self, kit, folder, **chosen):
        self.kit, self.folder, self.pico = kit, folder, None
        settings = {"SEED": SEED} | self.settings | chosen
        self.drive = make_drive(folder / "drive", settings, by_hand=self.by_hand, heap=self.heap)

    def power_up(self):
        self.unplug()
        nvm = ("--nvm", self.folder / "nvm.bin")
        if self.keeps_drive:
            nvm += ("--image", self.folder / "drive.img")
        self.pico = Pico(self.kit, self.drive, *nvm, *self.parts, turn=self.turn)

    def boot(self):
        """Also a power cut: nothing survives but nvm."""
        self.power_up()
        self.pico.run(f"until {self.first_line} 60000", "rest")
        return self

    def unplug(self):
        if self.pico:
            self.pico.cut_power()

    def wait(self, ms):
        self.pico.run(f"wait {ms}", "rest 40")

    def press(self, *names):
        for name in names:
            if name in _BUTTONS:
                self.pico.press(_BUTTONS[name])
            else:
                self.pico.flick(name, then="rest 10")

    def ask_for_hint(self):
        self.pico.run(f"press {RESET} 700", "rest")

    def console_text(self):
        return self.pico.transcript.read_text()

    @property
    def lines(self):
        return re.findall(r"minesweeper: (.*)", "\n".join(self.pico.lines))

    def picture(self):
        return self.pico.picture()

    def shows(self, text):
        return eyes.find_text(self.picture(), text) is not None

    def is_selected(self, label):
        picture = self.picture()
        # A selected label is light, and its words may also be in the title, or black in a row.
        without_black = picture.point(lambda level: max(level, 16))
        without_black.paste((128, 128, 128), (0, 0, picture.width, 10))
        corner = eyes.find_text(without_black, label) or eyes.find_text(picture, label)
        behind = corner and picture.getpixel((corner[0] - 1, corner[1] + 4))
        return bool(corner) and tuple(level & 0xF8 for level in behind) == self.selected

    def choose(self, *labels):
        for label in labels:
            for _ in range(_MOST_ROWS):
                if self.is_selected(label):
                    break
                self.press("down")
            else:
                raise AssertionError(f"no row is {label}")
            self.press("reveal")

    def start(self, level="Beginner"):
        """Choose a level, and make the first reveal."""
        self.choose(level)
        self.deal(*next(row[1:] for row in LEVELS if row[0] == level))

    def deal(self, rows, cols, mines):
        self.game, self.at = Game(rows, cols, mines, SEED, no_guess=True), (rows // 2, cols // 2)
        self.reveal(*self.at)

    def go(self, row, col):
        at_row, at_col = self.at
        self.press(*["down" if row > at_row else "up"] * abs(row - at_row))
        self.press(*["right" if col > at_col else "left"] * abs(col - at_col))
        self.at = (row, col)

    def act(self, button, row, col):
        self.go(row, col)
        self.press(button)

    def reveal(self, row, col):
        self.act("reveal", row, col)
        self.game.reveal(row, col)

    def flag(self, row, col):
        self.act("flag", row, col)
        self.game.flag(row, col)

    def covered(self, mine):
        """The covered mines, or the covered safe cells, nearest first."""
        found = [
            divmod(index, self.game.cols)
            for index, cell in enumerate(self.game.cells)
            if cell & (MINE | REVEALED) == (MINE if mine else 0)
        ]
        return sorted(found, key=lambda at: abs(at[0] - self.at[0]) + abs(at[1] - self.at[1]))

    def win(self):
        while safe := self.covered(mine=False):
            self.reveal(*safe[0])
        self.wait(1500)

    def lose(self):
        self.reveal(*self.covered(mine=True)[0])
        self.wait(700)

    def tiles(self):
        size = {9: 24, 16: 15, 24: 12, 36: 8}[self.game.rows]
        return eyes.tiles(self.picture(), self.game.rows, self.game.cols, size, 32)

    def true_tiles(self):
        text, cols = "".join(GLYPHS[TILE_OF[cell]] for cell in self.game.cells), self.game.cols
        return [text[at : at + cols] for at in range(0, len(text), cols)]


class CopiedByHand(Player):
    by_hand = True
    never_says = "Traceback|safe mode|(?s:bytes free.*bytes free)"  # The last is a restart.


class WithButtons(Player):
    def press(self, *names):
        for name in names:
            self.pico.press((_BUTTONS | _PAD)[name])


class St7735(WithButtons):
    settings = {"RIG": "st7735"}
    parts = ("--panel", "st7735")
    turn = 270

    def tiles(self):
        return eyes.tiles(self.picture(), 6, 8, 20, 8)


class St7789(Player):
    settings = {"RIG": "st7789"}
    parts = ("--panel", "st7789")
    turn = 0

    def tiles(self):
        return eyes.board(self.picture(), 9, 9, 20)


class Oled(WithButtons):
    """With buttons, as the emulator's pins cannot sense touch."""

    settings = {"RIG": "oled", "INPUT": "buttons"}
    parts = ("--oled",)
    turn = 0
    selected = (248, 248, 248)

    def tiles(self):
        return eyes.tiles(self.picture(), 4, 16, 8, 0, "tiles_mono")


class WithNunchuk(Player):
    settings = {"INPUT": "nunchuk"}
    parts = ("--nunchuk",)
    _HOLDS = {"up": "128 225", "down": "128 30", "left": "30 128", "right": "225 128"}
    _HOLDS |= {"reveal": "128 128 z", "flag": "128 128 c", "reset": "128 128 c"}

    def press(self, *names):
        for name in names:
            held = ("nunchuk " + self._HOLDS[name], f"wait {700 if name == 'reset' else 60}")
            self.pico.run(*held, "nunchuk 128 128", "rest 60")


class Terminal(Player):
    settings = {"RIG": "terminal"}
    _KEYS = {"up": r"\x1b[A", "down": r"\x1b[B", "left": r"\x1b[D", "right": r"\x1b[C"}
    _KEYS |= {"reveal": r"\r", "flag": "f", "reset": "r"}

    def press(self, *names):
        for name in names:
            self.pico.run("send " + self._KEYS[name], "rest 40")

    def _glass(self):
        glass = pyte.Screen(80, 24)
        pyte.ByteStream(glass).feed(self.pico.transcript.read_bytes())
        return glass

    def shows(self, text):
        return any(text in line for line in self._glass().display)

    def is_selected(self, label):
        glass = self._glass()
        return any(
            label in line and glass.buffer[row][line.index(label)].reverse
            for row, line in enumerate(glass.display)
        )

    def tiles(self):
        lines = self._glass().display[2 : 2 + self.game.rows]
        return [line[1 : 1 + 2 * self.game.cols : 2] for line in lines]


class ByTouch(Player):
    """The glass lies crooked, so that nothing works until it is calibrated."""

    settings = {"INPUT": "xpt2046"}
    parts = ("--touch",)

    def touch(self, x, y, ms=90):
        along, across = 3800 - 3400 * (319 - y) // 320, 500 + 3100 * x // 240
        self.pico.run(f"touch {across} {along}", f"wait {ms}", "lift", "rest 80")

    def choose(self, *labels):
        for label in labels:
            x, y = eyes.find_text(self.picture(), label)
            self.touch(x + 6, y + 4)

    def cross(self):
        """The middle of the calibration's cross, which is all that is navy."""
        blue = self.picture().point(lambda level: 255 * (level & 0xF8 == 128)).getchannel("B")
        left, top, right, bottom = blue.getbbox()
        return (left + right) // 2, (top + bottom) // 2

    def act(self, button, row, col):
        self.touch(24 + 24 * col, 48 + 24 * row, 550 if button == "flag" else 90)

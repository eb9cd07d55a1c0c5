"""A console for each kind of panel, and steps that put a position and a note on it."""

from panels import HX8357, ILI9341, ST7735, ST7789, panel, sized
from rigs import Oled
from touchscreen import ALONE, Touched

from minesweeper.game import Game
from minesweeper.screens.menu.code_entry import play_given

LONG = (
    "Press REVEAL: the ticked cell is safe. The boxed number has all of its mines among"
    " the striped cells below it."
)


class TallOled(Oled):
    def wire(self):
        super().wire()
        self.panel.height = 64


def spi(rig, chip, glass, rotation, **settings):
    return panel(chip, glass, rotation), {"RIG": rig, "INPUT": "buttons"} | settings


PANELS = {
    "240x320": spi("ili9341", ILI9341, None, 90),
    "320x240": spi("ili9341", ILI9341, None, 0, ROTATION=0),
    "160x128": spi("st7735", ST7735, (0, 0, 128, 160), 90),
    "128x128": spi("st7735", ST7735, (2, 3, 128, 128), 90, **sized(128, 128)),
    "135x240": spi("st7789", ST7789, (53, 40, 135, 240), 0, **sized(135, 240)),
    "480x320": spi("hx8357", HX8357, None, 0, ROTATION=0),
    "touch": (Touched, ALONE),
    "128x64": (TallOled, {"OLED_HEIGHT": 64}),
    "128x32": (Oled, {}),
}


def switched_on(build, name):
    rig, settings = PANELS[name]
    console = build(rig, **settings).boot()
    console.skip(2100)
    return console


def take_up(console, rows, cols, mines, seed, moves=0):
    """A game of this size, after its first reveal and some proved ones. Its clock stands still."""
    game = Game(rows, cols, mines, seed, False)
    game.reveal(rows // 2, cols // 2)
    for _ in range(moves):
        if game.safe_left > 9 and (hint := game.hint(safe_only=True)).kind == "safe":
            game.reveal(*hint.cell)
    with console.powered():
        play_given(console.app.context, game, None)
    console.wait(3)
    console.screen.tick = lambda ms: None
    console.screen._guard_ms = 0
    return console.screen


def act(console, *actions):
    for action in actions:
        console.app.queue.put(action)
    console.wait(3)


def say(console, text, marks=None):
    board = console.screen
    board.changed.extend(list(board.marks) + list(marks or ()))
    board.note, board.marks = text, marks or {}
    console.wait(3)


def layer_of(console):
    return next(view.layer for view in console.app.views if hasattr(view, "layer"))

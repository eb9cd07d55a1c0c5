"""Consoles with any colour panel, and a game to try its glass with."""

import eyes
from fakes import parts
from rigs import Buttons

ILI9341, ST7735, ST7789, HX8357 = (320, 240), (132, 162), (240, 320), (480, 320)
SCREEN_PINS = ["SCK", "MOSI", "CS", "DC"]


def panel(chip, glass, rotation, base=Buttons, select="GP17", command="GP20"):
    class Panel(base):
        def wire(self):
            super().wire()
            pins = self.circuit.pins
            self.panel = parts.SpiPanel(*chip, pins[command], glass)
            self.circuit.spi_chips = {pins[select]: self.panel}
            self.rotation = rotation

    return Panel


def wins(game, size, sheet=None):
    assert game.shows("Beginner")
    game.start()
    game.flag(*game.covered(mine=True)[0])
    game.wait(100)
    assert eyes.board(game.picture(), 9, 9, size, sheet) == game.true_tiles()
    game.win()
    assert any(line.startswith("won") for line in game.lines)


def sized(width, height):
    return {"PANEL_WIDTH": width, "PANEL_HEIGHT": height}

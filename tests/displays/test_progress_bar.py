"""The progress bar."""

import pytest
import rigs
from fakes import parts


@pytest.mark.parametrize("kind", ["neopixel", "max7219"])
def test_a_progress_bar_fills_as_safe_cells_open(build, kind):
    console = build(PROGRESS=kind)
    chip = console.circuit.spi_chips[console.circuit.pins["GP3"]] = parts.Max7219()
    if kind == "neopixel":
        del console.circuit.spi_chips[console.circuit.pins["GP3"]]

    def lit():
        return chip.lit if kind == "max7219" else sum(map(any, rigs.Matrix.lamps(console, "GP3")))

    console.boot().start()
    assert lit() == (71 - len(console.covered(mine=False))) * 64 // 71
    console.win()
    assert lit() == 64 and console.tiles() == console.true_tiles()

"""Boards that are not a Pico: which pins the game may touch, and what it says otherwise."""

import pytest
import rigs
from fakes import parts
from fakes.circuit import PICO_PINS, Circuit
from starting import run_until_it_halts

ESP_PINS = [f"GPIO{number}" for number in range(40)]


def claimed(console):
    return {name for name, pin in console.circuit.pins.items() if pin.claimed}


def esp32(board_id, command):
    class Esp32(rigs.Handheld):
        pin_of = {"reveal": "GPIO21"}

        def make_circuit(self):
            return Circuit(board_id, ESP_PINS, "Espressif")

        def wire(self):
            pins = self.circuit.pins
            self.panel = self.circuit.spi_chips[pins["GPIO5"]] = parts.SpiPanel(
                128, 160, pins[command]
            )

    return Esp32


@pytest.mark.parametrize(
    ("board_id", "command"),
    [
        ("doit_esp32_devkit_v1", "GPIO16"),
        ("espressif_esp32s3_devkitc_1_n8r2", "GPIO16"),
        ("espressif_esp32_devkitc_v4_wrover", "GPIO22"),
    ],
)
def test_an_espressif_kit_has_its_own_pins_and_a_wrover_keeps_its_psram(build, board_id, command):
    console = build(esp32(board_id, command)).boot()
    console.wait(2100)
    console.start("Pocket")
    assert console.tiles() == console.true_tiles()
    assert bool(claimed(console) & {"GPIO16", "GPIO17"}) == ("wrover" not in board_id)


@pytest.mark.parametrize(
    ("board_id", "key", "lamp", "instead"),
    [
        ("espressif_saola_1_wroom", "SCK_PIN", "GPIO18", "GPIO36"),
        ("espressif_esp32s2_devkitc_1_n8r2", "SCK_PIN", "GPIO18", "GPIO36"),
        ("doit_esp32_devkit_v1", "PANEL_RESET_PIN", "GPIO2", "GPIO22"),
    ],
)
def test_a_kits_status_lamp_is_left_alone_unless_its_pin_is_named(
    build, board_id, key, lamp, instead
):
    console = build(esp32(board_id, "GPIO16")).boot()
    assert claimed(console) & {lamp, instead} == {instead}
    console.configure(RIG="st7735", **{key: lamp})
    console.boot().wait(2100)
    assert claimed(console) & {lamp, instead} == {lamp} and console.shows("Pocket")


@pytest.mark.parametrize(
    "board_id", ["adafruit_feather_esp32s3_tft", "espressif_esp32s3_devkitc_1_n8r8_hacktablet"]
)
def test_a_board_with_a_screen_says_on_it_which_keys_to_set(build, board_id):
    class Feather(rigs.BuiltIn):
        size = (240, 135)

        def make_circuit(self):
            return Circuit(board_id, ["SCK", "MOSI", "CS", "DC", *ESP_PINS], "Espressif")

    console = build(Feather)
    console.release()
    console.light_the_screen()
    console.release = lambda: None
    run_until_it_halts(console)
    (line,) = console.lines
    assert claimed(console) == {"SCK", "MOSI", "CS", "DC"} and console.shows("Check the set-up")
    assert all(f"MINESWEEPER_{key}_PIN" in line for key in ("UP", "LEFT", "REVEAL", "FLAG"))


class Stranger(rigs.Oled):
    def make_circuit(self):
        return Circuit("some_rp2040_gadget", PICO_PINS)


def test_an_unknown_board_with_a_picos_pin_names_has_none_touched(build):
    console = build(Stranger)
    run_until_it_halts(console)
    assert not claimed(console) and "MINESWEEPER_SCL_PIN, MINESWEEPER_SDA_PIN" in console.lines[0]


def test_it_plays_on_the_pins_that_are_named_and_no_others(build):
    named = {"SDA": "GP4", "SCL": "GP5"} | {
        k.upper(): v for k, v in Stranger.pin_of.items() if k != "reset"
    }
    console = build(Stranger, INPUT="buttons", **{key + "_PIN": named[key] for key in named}).boot()
    console.start("Strip")
    assert console.tiles() == console.true_tiles() and claimed(console) == set(named.values())


def test_a_pico_clone_has_a_picos_pins(build):
    console = build()
    console.circuit.board_id = "weact_studio_pico"
    assert console.boot().shows("Beginner")


def test_e_paper_is_refused_in_a_line(build):
    class EPaperDisplay:
        __slots__ = ("root_group",)
        width, height = 296, 128

    console = build()
    console.circuit.display = EPaperDisplay()
    run_until_it_halts(console)
    (line,) = console.lines
    assert "e-paper" in line

"""The outputs that work beside any rig."""

from __future__ import annotations

from minesweeper.rig.displays import NEOPIXEL_LIBRARIES
from minesweeper.rig.parts import SPI, Extra

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import View


def _status_led(wiring: Wiring) -> View:
    from minesweeper.hardware import rgb_led
    from minesweeper.views import status_led

    return status_led.StatusLedView(rgb_led.connect(wiring))


def _neopixel_bar(wiring: Wiring) -> View:
    from minesweeper.hardware import neopixels
    from minesweeper.views import progress

    return progress.ProgressView(neopixels.Matrix(wiring, "PROGRESS_PIN"))


def _max7219_bar(wiring: Wiring) -> View:
    from minesweeper.hardware import max7219
    from minesweeper.views import progress

    return progress.ProgressView(max7219.Max7219(wiring))


def _piezo(wiring: Wiring) -> View:
    from minesweeper.hardware import piezo
    from minesweeper.views.piezo import PiezoView

    return PiezoView(piezo.connect(wiring))


def _voice(wiring: Wiring) -> View:
    from minesweeper.hardware import dfplayer
    from minesweeper.views import voice

    return voice.VoiceView(dfplayer.connect(wiring), wiring.settings)


def _spectator(wiring: Wiring) -> View:
    from minesweeper.hardware import usb_data
    from minesweeper.views import spectator

    return spectator.SpectatorView(usb_data.connect())


EXTRAS = (
    Extra(
        "status LED",
        _status_led,
        "LED_RED_PIN",
        pins={"LED_RED_PIN": None, "LED_GREEN_PIN": None, "LED_BLUE_PIN": None},
    ),
    Extra(
        "progress bar",
        _neopixel_bar,
        "PROGRESS",
        "neopixel",
        pins={"PROGRESS_PIN": "GP3"},
        libraries=NEOPIXEL_LIBRARIES,
    ),
    Extra(
        "progress bar",
        _max7219_bar,
        "PROGRESS",
        "max7219",
        bus=SPI,
        pins={"PROGRESS_PIN": "GP3"},
        libraries=("adafruit_max7219", "adafruit_framebuf", "adafruit_bus_device"),
    ),
    Extra("piezo", _piezo, "PIEZO_PIN", goes_first=True, pins={"PIEZO_PIN": None}),
    Extra("voice", _voice, "VOICE_PIN", pins={"VOICE_PIN": None}),
    Extra("spectator", _spectator, "SPECTATOR"),
)

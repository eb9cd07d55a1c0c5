"""The outputs that work beside any rig."""

from __future__ import annotations

from minesweeper.rig.displays import NEOPIXEL_LIBRARIES
from minesweeper.rig.parts import SPI, Extra

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import View
    from minesweeper.rig.assembly import Workbench


def _status_led(bench: Workbench) -> View:
    from minesweeper.hardware import rgb_led
    from minesweeper.views import status_led

    return status_led.StatusLedView(rgb_led.connect(bench))


def _neopixel_bar(bench: Workbench) -> View:
    from minesweeper.hardware import neopixels
    from minesweeper.views import progress

    return progress.ProgressView(neopixels.Matrix(bench, "PROGRESS_PIN"))


def _max7219_bar(bench: Workbench) -> View:
    from minesweeper.hardware import max7219
    from minesweeper.views import progress

    return progress.ProgressView(max7219.Max7219(bench))


def _piezo(bench: Workbench) -> View:
    from minesweeper.hardware import piezo
    from minesweeper.views.piezo import PiezoView

    bench.traits.sounds = True
    return PiezoView(piezo.connect(bench))


def _voice(bench: Workbench) -> View:
    from minesweeper.hardware import dfplayer
    from minesweeper.views import voice

    bench.traits.sounds = True
    return voice.VoiceView(dfplayer.connect(bench), bench.settings)


def _spectator(bench: Workbench) -> View:
    from minesweeper.hardware import usb_data
    from minesweeper.views import spectator

    return spectator.SpectatorView(usb_data.connect())


EXTRAS = (
    Extra(
        "status LED",
        _status_led,
        "LED_RED_PIN",
        modules="hardware.rgb_led views.status_led",
        pins={"LED_RED_PIN": None, "LED_GREEN_PIN": None, "LED_BLUE_PIN": None},
    ),
    Extra(
        "progress bar",
        _neopixel_bar,
        "PROGRESS",
        "neopixel",
        modules="hardware.neopixels views.progress",
        pins={"PROGRESS_PIN": "GP3"},
        reads="BRIGHTNESS MATRIX_WIRING",
        libraries=NEOPIXEL_LIBRARIES,
    ),
    Extra(
        "progress bar",
        _max7219_bar,
        "PROGRESS",
        "max7219",
        modules="hardware.max7219 views.progress",
        bus=SPI,
        pins={"PROGRESS_PIN": "GP3"},
        reads="BRIGHTNESS",
        libraries=("adafruit_max7219", "adafruit_framebuf", "adafruit_bus_device"),
    ),
    Extra(
        "piezo",
        _piezo,
        "PIEZO_PIN",
        goes_first=True,
        modules="hardware.piezo views.piezo",
        pins={"PIEZO_PIN": None},
    ),
    Extra(
        "voice",
        _voice,
        "VOICE_PIN",
        modules="hardware.dfplayer views.voice",
        pins={"VOICE_PIN": None},
        reads="VOICE_VOLUME",
    ),
    Extra("spectator", _spectator, "SPECTATOR", modules="hardware.usb_data views.spectator"),
)

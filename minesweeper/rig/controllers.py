"""The values of MINESWEEPER_INPUT."""

from __future__ import annotations

from minesweeper.language import N_
from minesweeper.rig.displays import TERMINAL_PINS
from minesweeper.rig.parts import CHIP_SENSING, FINGER, I2C, MOUSE, SPI, Controller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Axes, Glass, Input, Pins
    from minesweeper.rig.assembly import Workbench

_TWO: Pins = {"REVEAL_PIN": "GP10", "FLAG_PIN": "GP11"}
_THREE: Pins = _TWO | {"RESET_PIN": "GP12"}
_FOUR: Pins = _THREE | {"STICK_BUTTON_PIN": "GP22"}
_PAD: Pins = {"UP_PIN": "GP6", "DOWN_PIN": "GP7", "LEFT_PIN": "GP8", "RIGHT_PIN": "GP9"}
_AXES: Pins = {"STICK_X_PIN": "GP26", "STICK_Y_PIN": "GP27"}
_BADGE_NAMES = ("A", "B", "Start")
_KEY_NAMES = (N_("Space"), "F", "R")
_TOUCH_NAMES = (N_("Tap"), N_("Hold"), N_("Face"))
_SWITCHES = "hardware.switches inputs.buttons "
_STICK = "hardware.analog_stick inputs.stick "
_ADC_STICK = _SWITCHES + "hardware.adc_stick inputs.stick"
_REGISTER = "hardware.shift_register inputs.buttons "
_KEYS = "hardware.serial_terminal inputs.keys"
_TOUCH = "inputs.touchscreen views.panel.finger "
_BUTTON_KEYS = "BUTTONS_ACTIVE_HIGH "
_STICK_KEYS = "STICK_SWAP STICK_INVERT_X STICK_INVERT_Y"
_TOUCH_KEYS = "TOUCH_SWAP TOUCH_LEFT TOUCH_RIGHT TOUCH_TOP TOUCH_BOTTOM"
_ADS = ("adafruit_ads1x15", "adafruit_bus_device")


def _switches(bench: Workbench) -> Input:
    """One scanner for the buttons of all the chosen inputs."""
    from minesweeper.hardware import switches
    from minesweeper.inputs import buttons

    rows = [INPUTS[name] for name in bench.settings["INPUT"]]
    pins = {key for row in rows if _switches in row.connect for key in row.pins}
    return buttons.Buttons(switches.connect(bench, pins), bench.controls)


def _register(bench: Workbench, keys: int) -> Input:
    from minesweeper.hardware import shift_register
    from minesweeper.inputs import buttons

    return buttons.Buttons(shift_register.connect(bench, keys), bench.controls)


def _stick_on(bench: Workbench, axes: Axes) -> Input:
    from minesweeper.inputs import stick

    return stick.Stick(axes, bench.controls)


def _stick(bench: Workbench) -> Input:
    from minesweeper.hardware import analog_stick

    return _stick_on(bench, analog_stick.connect(bench))


def _mcp3008(bench: Workbench) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(bench, adc_stick.mcp3008(bench))


def _ads1015(bench: Workbench) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(bench, adc_stick.ads1015(bench))


def _ads1115(bench: Workbench) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(bench, adc_stick.ads1115(bench))


def _pads(bench: Workbench) -> Input:
    from minesweeper.hardware import touch_pads
    from minesweeper.inputs import pads

    return pads.Pads(touch_pads.connect(bench), bench.controls)


def _nunchuk(bench: Workbench) -> Input:
    from minesweeper.hardware import nunchuk
    from minesweeper.inputs.nunchuk import Nunchuk

    return Nunchuk(nunchuk.connect(bench), bench.controls)


def _keys(bench: Workbench) -> Input:
    from minesweeper.hardware import serial_terminal
    from minesweeper.inputs import keys

    return keys.Keys(serial_terminal.connect(bench), bench.controls, bench.view)


def _keyboard(bench: Workbench) -> Input:
    from minesweeper.hardware import serial_terminal
    from minesweeper.inputs import keys

    return keys.Keys(serial_terminal.standard_input(), bench.controls)


def _mouse(bench: Workbench) -> Input:
    from minesweeper.hardware import usb_mouse
    from minesweeper.inputs import mouse
    from minesweeper.views.panel import arrow

    return mouse.Mouse(
        usb_mouse.UsbMouse(), bench.panel("mouse"), arrow.Arrow(bench.panel("mouse"))
    )


def _touch_on(bench: Workbench, glass: Glass) -> Input:
    from minesweeper.inputs import touchscreen
    from minesweeper.views.panel import finger

    view = bench.panel("touch screen")
    size, rotation = (view.display.width, view.display.height), view.display.rotation
    return touchscreen.Touchscreen(glass, finger.Finger(view), size, rotation, bench.controls)


def _touchscreen(bench: Workbench) -> Input:
    from minesweeper.hardware import touchscreen

    bench.controls.touch_edges = touchscreen.USUAL_EDGES
    return _touch_on(bench, touchscreen.connect(bench))


def _xpt2046(bench: Workbench) -> Input:
    from minesweeper.hardware import xpt2046

    bench.controls.touch_edges = xpt2046.USUAL_EDGES
    alone = len(bench.settings["INPUT"]) == 1
    bench.controls.touch_unknown = alone and not bench.settings.get("aligned")
    return _touch_on(bench, xpt2046.Xpt2046(bench).read)


INPUTS = {
    "stick": Controller(
        _switches,
        _stick,
        modules=_SWITCHES + _STICK,
        bus=CHIP_SENSING,
        pins=_FOUR | _AXES,
        reads=_BUTTON_KEYS + _STICK_KEYS,
    ),
    "buttons": Controller(_switches, modules=_SWITCHES, pins=_THREE | _PAD, reads=_BUTTON_KEYS),
    "pads": Controller(
        _pads,
        modules="hardware.touch_pads inputs.pads",
        names=("REVEAL", "FLAG", N_("Long FLAG")),
        bus=CHIP_SENSING,
        pins=_TWO | _PAD,
    ),
    "nunchuk": Controller(
        _nunchuk,
        modules="hardware.nunchuk inputs.nunchuk",
        names=("Z", "C", N_("Long C")),
        bus=I2C,
        reads=_STICK_KEYS,
        libraries=("adafruit_nunchuk", "adafruit_bus_device"),
    ),
    "keys": Controller(
        _keys,
        modules=_KEYS,
        names=_KEY_NAMES,
        hint_key="H",
        pins=TERMINAL_PINS,
        reads="TERMINAL_BAUD",
    ),
    "mcp3008": Controller(
        _switches,
        _mcp3008,
        modules=_ADC_STICK,
        bus=SPI,
        pins=_FOUR | {"MISO_PIN": "GP16", "ADC_CS_PIN": None},
        reads=_BUTTON_KEYS + _STICK_KEYS,
        libraries=("adafruit_mcp3xxx", "adafruit_bus_device"),
    ),
    "ads1015": Controller(
        _switches,
        _ads1015,
        modules=_ADC_STICK,
        bus=I2C,
        pins=_FOUR,
        reads=_BUTTON_KEYS + _STICK_KEYS,
        libraries=_ADS,
    ),
    "ads1115": Controller(
        _switches,
        _ads1115,
        modules=_ADC_STICK,
        bus=I2C,
        pins=_FOUR,
        reads=_BUTTON_KEYS + _STICK_KEYS,
        libraries=_ADS,
    ),
    "touchscreen": Controller(
        _touchscreen,
        modules=_TOUCH + "hardware.touchscreen",
        names=_TOUCH_NAMES,
        points=FINGER,
        reads=_TOUCH_KEYS,
        libraries=("adafruit_touchscreen",),
    ),
    "xpt2046": Controller(
        _xpt2046,
        modules=_TOUCH + "hardware.xpt2046",
        names=_TOUCH_NAMES,
        points=FINGER,
        bus=SPI,
        pins={
            "MISO_PIN": "GP16",
            "TOUCH_CS_PIN": "GP13",
            "TOUCH_SCK_PIN": None,
            "TOUCH_MOSI_PIN": None,
            "TOUCH_MISO_PIN": None,
        },
        reads=_TOUCH_KEYS,
        libraries=("adafruit_bus_device",),
    ),
    "usb-mouse": Controller(
        _mouse,
        modules="hardware.usb_mouse inputs.mouse views.panel.arrow",
        names=(N_("Click"), N_("Right click"), N_("Face")),
        points=MOUSE,
        libraries=("adafruit_usb_host_descriptors",),
    ),
    "usb-keyboard": Controller(_keyboard, modules=_KEYS, names=_KEY_NAMES, hint_key="H"),
    "pybadge": Controller(lambda bench: _register(bench, 8), modules=_REGISTER, names=_BADGE_NAMES),
    "pygamer": Controller(
        lambda bench: _register(bench, 4),
        _stick,
        modules=_REGISTER + _STICK,
        names=_BADGE_NAMES,
        pins=_AXES,
        reads=_STICK_KEYS,
    ),
}

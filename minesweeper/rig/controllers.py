"""The values of MINESWEEPER_INPUT."""

from __future__ import annotations

from minesweeper.rig.displays import TERMINAL_PINS
from minesweeper.rig.parts import CHIP_SENSING, FINGER, I2C, MOUSE, SPI, Controller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.inputs.stick import Axes
    from minesweeper.inputs.touchscreen import Glass
    from minesweeper.interfaces import Input, Pins

_TWO: Pins = {"REVEAL_PIN": "GP10", "FLAG_PIN": "GP11"}
_THREE: Pins = _TWO | {"RESET_PIN": "GP12"}
_FOUR: Pins = _THREE | {"STICK_BUTTON_PIN": "GP22"}
_PAD: Pins = {"UP_PIN": "GP6", "DOWN_PIN": "GP7", "LEFT_PIN": "GP8", "RIGHT_PIN": "GP9"}
_AXES: Pins = {"STICK_X_PIN": "GP26", "STICK_Y_PIN": "GP27"}
_BADGE_NAMES = ("A", "B", "Start")
_KEY_NAMES = ("Space", "F", "R")
_TOUCH_NAMES = ("Tap", "Hold", "Face")
_ADS = ("adafruit_ads1x15", "adafruit_bus_device")


def _switches(wiring: Wiring) -> Input:
    """The buttons of all the inputs that have some."""
    from minesweeper.hardware import switches
    from minesweeper.inputs import buttons

    rows = [INPUTS[name] for name in wiring.settings["INPUT"]]
    pins = {key for row in rows if _switches in row.connect for key in row.pins}
    return buttons.Buttons(switches.connect(wiring, pins), wiring.controls)


def _register(wiring: Wiring, keys: int) -> Input:
    from minesweeper.hardware import shift_register
    from minesweeper.inputs import buttons

    return buttons.Buttons(shift_register.connect(wiring, keys), wiring.controls)


def _stick_on(wiring: Wiring, axes: Axes) -> Input:
    from minesweeper.inputs import stick

    return stick.Stick(axes, wiring.controls)


def _stick(wiring: Wiring) -> Input:
    from minesweeper.hardware import analog_stick

    return _stick_on(wiring, analog_stick.connect(wiring))


def _mcp3008(wiring: Wiring) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(wiring, adc_stick.mcp3008(wiring))


def _ads1015(wiring: Wiring) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(wiring, adc_stick.ads1015(wiring))


def _ads1115(wiring: Wiring) -> Input:
    from minesweeper.hardware import adc_stick

    return _stick_on(wiring, adc_stick.ads1115(wiring))


def _pads(wiring: Wiring) -> Input:
    from minesweeper.hardware import touch_pads
    from minesweeper.inputs import pads

    return pads.Pads(touch_pads.connect(wiring), wiring.controls)


def _nunchuk(wiring: Wiring) -> Input:
    from minesweeper.hardware import nunchuk
    from minesweeper.inputs.nunchuk import Nunchuk

    return Nunchuk(nunchuk.connect(wiring), wiring.controls)


def _keys(wiring: Wiring) -> Input:
    from minesweeper.hardware import serial_terminal
    from minesweeper.inputs import keys

    return keys.Keys(serial_terminal.connect(wiring), wiring.controls, wiring.view)


def _keyboard(wiring: Wiring) -> Input:
    from minesweeper.hardware import serial_terminal
    from minesweeper.inputs import keys

    return keys.Keys(serial_terminal.standard_input(), wiring.controls)


def _mouse(wiring: Wiring) -> Input:
    from minesweeper.hardware import usb_mouse
    from minesweeper.inputs import mouse
    from minesweeper.views.panel import arrow

    return mouse.Mouse(
        usb_mouse.UsbMouse(), wiring.panel("mouse"), arrow.Arrow(wiring.panel("mouse"))
    )


def _touch_on(wiring: Wiring, glass: Glass) -> Input:
    from minesweeper.inputs import touchscreen
    from minesweeper.views.panel import finger

    view = wiring.panel("touch screen")
    size, rotation = (view.display.width, view.display.height), view.display.rotation
    return touchscreen.Touchscreen(glass, finger.Finger(view), size, rotation, wiring.controls)


def _touchscreen(wiring: Wiring) -> Input:
    from minesweeper.hardware import touchscreen

    return _touch_on(wiring, touchscreen.connect(wiring))


def _xpt2046(wiring: Wiring) -> Input:
    from minesweeper.hardware import xpt2046

    alone = len(wiring.settings["INPUT"]) == 1
    wiring.controls.touch_unknown = alone and not wiring.settings.get("aligned")
    return _touch_on(wiring, xpt2046.Xpt2046(wiring).read)


INPUTS = {
    "stick": Controller(_switches, _stick, bus=CHIP_SENSING, pins=_FOUR | _AXES),
    "buttons": Controller(_switches, pins=_THREE | _PAD),
    "pads": Controller(
        _pads, names=("REVEAL", "FLAG", "Long FLAG"), bus=CHIP_SENSING, pins=_TWO | _PAD
    ),
    "nunchuk": Controller(
        _nunchuk,
        names=("Z", "C", "Long C"),
        bus=I2C,
        libraries=("adafruit_nunchuk", "adafruit_bus_device"),
    ),
    "keys": Controller(_keys, names=_KEY_NAMES, hint_shortcut="press H", pins=TERMINAL_PINS),
    "mcp3008": Controller(
        _switches,
        _mcp3008,
        bus=SPI,
        pins=_FOUR | {"MISO_PIN": "GP16", "ADC_CS_PIN": None},
        libraries=("adafruit_mcp3xxx", "adafruit_bus_device"),
    ),
    "ads1015": Controller(_switches, _ads1015, bus=I2C, pins=_FOUR, libraries=_ADS),
    "ads1115": Controller(_switches, _ads1115, bus=I2C, pins=_FOUR, libraries=_ADS),
    "touchscreen": Controller(
        _touchscreen,
        names=_TOUCH_NAMES,
        points=FINGER,
        libraries=("adafruit_touchscreen",),
    ),
    "xpt2046": Controller(
        _xpt2046,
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
        libraries=("adafruit_bus_device",),
    ),
    "usb-mouse": Controller(
        _mouse,
        names=("Click", "Right click", "Face"),
        points=MOUSE,
        libraries=("adafruit_usb_host_descriptors",),
    ),
    "usb-keyboard": Controller(_keyboard, names=_KEY_NAMES, hint_shortcut="press H"),
    "pybadge": Controller(lambda wiring: _register(wiring, 8), names=_BADGE_NAMES),
    "pygamer": Controller(
        lambda wiring: _register(wiring, 4), _stick, names=_BADGE_NAMES, pins=_AXES
    ),
}

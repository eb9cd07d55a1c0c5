"""The values of MINESWEEPER_INPUT."""

from __future__ import annotations

from minesweeper.parts import CHIP_SENSING, FINGER, I2C, MOUSE, SPI, Controller
from minesweeper.parts.displays import TERMINAL_PINS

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
    from minesweeper.hardware.switches import connect
    from minesweeper.inputs.buttons import Buttons

    rows = [INPUTS[name] for name in wiring.settings["INPUT"]]
    pins = {key for row in rows if _switches in row.connect for key in row.pins}
    return Buttons(connect(wiring, pins), wiring.controls)


def _register(wiring: Wiring, keys: int) -> Input:
    from minesweeper.hardware.shift_register import connect
    from minesweeper.inputs.buttons import Buttons

    return Buttons(connect(wiring, keys), wiring.controls)


def _stick_on(wiring: Wiring, axes: Axes) -> Input:
    from minesweeper.inputs.stick import Stick

    return Stick(axes, wiring.controls)


def _stick(wiring: Wiring) -> Input:
    from minesweeper.hardware.analog_stick import connect

    return _stick_on(wiring, connect(wiring))


def _mcp3008(wiring: Wiring) -> Input:
    from minesweeper.hardware.adc_stick import mcp3008

    return _stick_on(wiring, mcp3008(wiring))


def _ads1015(wiring: Wiring) -> Input:
    from minesweeper.hardware.adc_stick import ads1015

    return _stick_on(wiring, ads1015(wiring))


def _ads1115(wiring: Wiring) -> Input:
    from minesweeper.hardware.adc_stick import ads1115

    return _stick_on(wiring, ads1115(wiring))


def _pads(wiring: Wiring) -> Input:
    from minesweeper.hardware.touch_pads import connect
    from minesweeper.inputs.pads import Pads

    return Pads(connect(wiring), wiring.controls)


def _nunchuk(wiring: Wiring) -> Input:
    from minesweeper.hardware.nunchuk import connect
    from minesweeper.inputs.nunchuk import Nunchuk

    return Nunchuk(connect(wiring), wiring.controls)


def _keys(wiring: Wiring) -> Input:
    from minesweeper.hardware.serial_terminal import connect
    from minesweeper.inputs.keys import Keys

    return Keys(connect(wiring), wiring.controls, wiring.view)


def _keyboard(wiring: Wiring) -> Input:
    from minesweeper.hardware.serial_terminal import standard_input
    from minesweeper.inputs.keys import Keys

    return Keys(standard_input(), wiring.controls)


def _mouse(wiring: Wiring) -> Input:
    from minesweeper.hardware.usb_mouse import UsbMouse
    from minesweeper.inputs.mouse import Mouse
    from minesweeper.views.panel.arrow import Arrow

    return Mouse(UsbMouse(), wiring.panel("mouse"), Arrow(wiring.panel("mouse")))


def _touch_on(wiring: Wiring, glass: Glass) -> Input:
    from minesweeper.inputs.touchscreen import Touchscreen
    from minesweeper.views.panel.finger import Finger

    view = wiring.panel("touch screen")
    size, rotation = (view.display.width, view.display.height), view.display.rotation
    return Touchscreen(glass, Finger(view), size, rotation, wiring.controls)


def _touchscreen(wiring: Wiring) -> Input:
    from minesweeper.hardware.touchscreen import connect

    return _touch_on(wiring, connect(wiring))


def _xpt2046(wiring: Wiring) -> Input:
    from minesweeper.hardware.xpt2046 import Xpt2046

    alone = len(wiring.settings["INPUT"]) == 1
    wiring.controls.touch_unknown = alone and not wiring.settings.get("aligned")
    return _touch_on(wiring, Xpt2046(wiring).read)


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

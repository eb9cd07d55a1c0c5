"""Players of the other rigs and boards."""

from vm_player import BUTTONS, Player, stick

_WAYS = ("up", "down", "left", "right")
_PAD = {way: {f"GP{number}": True} for number, way in enumerate(_WAYS, 6)}
_BADGE_KEYS = ("flag", "reveal", "reset", "hint", "right", "down", "up", "left")
_LANDSCAPE = {"width": 320, "height": 240}


class Buttons(Player):
    controls = BUTTONS | _PAD


class Oled(Buttons):
    at_rest = {"oled": True}
    settings = {"RIG": "oled"}


class Adc(Player):
    at_rest = {"channel 0": 33000, "channel 1": 33000, "spi chip": "mcp3008"}
    controls = BUTTONS | stick("channel 0", "channel 1")


class PyBadge(Player):
    model = {
        "id": "pybadge",
        "chip": "MicroChip SAMD51",
        "pins": ["BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"],
        "screen": {"width": 160, "height": 128},
        "heap": 150_000,
    }
    controls = {name: {f"key {key}": True} for key, name in enumerate(_BADGE_KEYS)}


class Unsighted(Player):
    """Has no panel to find the cursor on, so counts from a corner."""

    cursor = (0, 0)
    is_turned = False

    def open_board(self, rows, cols, mines):
        self.press(*["up"] * rows, *["left"] * cols)
        self.cursor = (0, 0)
        super().open_board(rows, cols, mines)

    def go(self, row, col):
        super().go(row, col)
        self.cursor = (row, col)


class Matrix(Unsighted):
    settings = {"RIG": "matrix"}
    at_rest = {"nunchuk": [128, 128, False, False]}
    controls = {
        "up": {"nunchuk": [128, 255, False, False]},
        "down": {"nunchuk": [128, 0, False, False]},
        "left": {"nunchuk": [0, 128, False, False]},
        "right": {"nunchuk": [255, 128, False, False]},
        "reveal": {"nunchuk": [128, 128, True, False]},
        "flag": {"nunchuk": [128, 128, False, True]},
    }
    press_ms = gap_ms = 120


class Terminal(Unsighted):
    settings = {"RIG": "terminal"}
    _KEYS = {"up": "\x1b[A", "down": "s", "left": "a", "right": "\x1b[C", "reveal": " "}
    _KEYS |= {"flag": "f", "reset": "r", "hint": "h"}

    def press(self, *names):
        keys = "".join(self._KEYS[name] for name in names)
        self.machine.run(100, [(0, "console", keys)])


class Keyboard(Terminal):
    settings = {"INPUT": "usb-keyboard"}


class Pointing(Player):
    """Subclasses say how to `point`."""

    def choose(self, *labels):
        for label in labels:
            self.point(*self.sees.place_of(label))

    def act(self, button, row, col):
        self.point(*self.sees.middle_of(*self.on_screen(row, col)), button)


class Touch(Pointing):
    settings = {"INPUT": "xpt2046"}
    at_rest = {"spi chip": "xpt2046", "finger": None}

    def point(self, x, y, button="reveal"):
        self._work([self.finger_at(x, y)], 600 if button == "flag" else 100)

    def finger_at(self, x, y):
        return {"finger": [300 + y * 3400 // 320, 3700 - x * 3400 // 240]}


class PyPortal(Touch):
    settings = {}
    model = {
        "id": "pyportal",
        "chip": "MicroChip SAMD51",
        "pins": ["TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"],
        "screen": _LANDSCAPE,
    }
    at_rest = {"TOUCH_XL": 0, "TOUCH_XR": 0, "TOUCH_YU": 65535}

    def finger_at(self, x, y):
        across, down = 5200 + x * 53_800 // 320, 5800 + y * 51_200 // 240
        return {"TOUCH_XR": across, "TOUCH_YU": down, "TOUCH_XL": down}


class Mouse(Pointing):
    model = {"id": "adafruit_fruit_jam", "chip": "RP2350", "screen": _LANDSCAPE}
    settings = {"INPUT": "usb-mouse"}
    at_rest = {"mouse": None}
    _at = (160, 120)

    def point(self, x, y, button="reveal"):
        right, down = x - self._at[0], y - self._at[1]
        self._at = (x, y)
        reports = [[0, (right + part) // 3, (down + part) // 3] for part in range(3)]
        reports += [[1 if button == "reveal" else 2, 0, 0], [0, 0, 0]]
        self.machine.run(350, [(60 * at, "mouse", each) for at, each in enumerate(reports)])

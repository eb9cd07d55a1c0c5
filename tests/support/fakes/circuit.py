"""A board's pins and buses, behind the module names that CircuitPython has."""

import errno
import sys
import time
import types
from collections import deque

from fakes.flash import Nvm
from fakes.parts import UsbPort
from minesweeper.clock import TICKS_MASK
from minesweeper.host.blinka import displayio

PICO_PINS = [f"GP{number}" for number in (*range(23), 26, 27, 28)]
PI_PINS = ["SCLK", "MOSI", "MISO", "SDA", "SCL", *(f"D{number}" for number in range(4, 28))]
_PICO_JOBS = {
    "analog": (26, 27, 28),
    "clock": (2, 6, 10, 14, 18, 22, 26),
    "mosi": (3, 7, 11, 15, 19, 27),
    "tx": (0, 4, 8, 12, 16, 20, 28),
    "sda": range(0, 29, 2),
}


class Pin:
    def __init__(self, name):
        self.name = name
        self.level = True  # As an output.
        self.pressed = self.claimed = False
        self.analog = 32768
        self.has_resistor = True

    def claim(self, job=None):
        if self.claimed:
            raise ValueError(f"{self.name} in use")
        on_pico = self.name[:2] == "GP" and self.name[2:].isdigit()
        if job and on_pico and int(self.name[2:]) not in _PICO_JOBS[job]:
            raise ValueError("Invalid pin")
        self.claimed = True
        return self


class Circuit:
    """Time only passes in `advance`. It starts just before the tick counter wraps."""

    current = None

    def __init__(self, board_id="raspberry_pi_pico", pins=PICO_PINS, chip="RP2040"):
        Circuit.current = self
        self.board_id, self.chip = board_id, chip
        self.pins = {name: Pin(name) for name in pins}
        self.nvm = Nvm(chip) if chip != "linux" else None
        self.display = None
        self.spi_chips = {}  # By select pin; None is the kernel's CE0.
        self.i2c_chips = {}
        self.register = [False] * 8
        self.buttons_high = False
        self.bus_of = {}  # A select pin's clock pin, where there are two buses.
        self.touch = None
        self.console, self.data = UsbPort(), None
        self._ms = TICKS_MASK - 3000
        self.power_cycle()

    def power_cycle(self):
        for pin in self.pins.values():
            pin.claimed = False
        self.scanners, self.uarts, self.tones, self.neopixels = [], {}, [], {}
        self.usb_enabled = None

    def now(self):
        return self._ms & TICKS_MASK

    def advance(self, ms):
        for _ in range(ms):
            self._ms += 1
            for scanner in self.scanners:
                scanner.tick()

    def skip(self, ms):
        self._ms += ms


class DigitalInOut:
    def __init__(self, pin):
        self._pin = pin.claim()
        self.direction = self.pull = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.deinit()

    def deinit(self):
        self._pin.claimed = False

    def switch_to_input(self, pull=None):
        self.direction, self.pull = digitalio.Direction.INPUT, pull

    def switch_to_output(self, value=False):
        self.direction, self.value = digitalio.Direction.OUTPUT, value

    @property
    def value(self):
        return self.pull is not None and not self._pin.pressed

    @value.setter
    def value(self, level):
        assert self.direction == digitalio.Direction.OUTPUT, "cannot set an input"
        self._pin.level = bool(level)


class AnalogIn(DigitalInOut):
    def __init__(self, pin):
        self._pin = pin.claim("analog")

    @property
    def value(self):
        circuit = Circuit.current
        if not self._pin.name.startswith("TOUCH"):
            return self._pin.analog
        # The glass is two resistive sheets: drive one, and the other reads where they meet.
        driven = {
            name for name, pin in circuit.pins.items() if pin.claimed and pin is not self._pin
        }
        if {"TOUCH_XR", "TOUCH_YD"} <= driven and not {"TOUCH_XL", "TOUCH_YU"} & driven:
            return 30000 if circuit.touch else 65535 * (self._pin.name == "TOUCH_YU")
        x, y = circuit.touch
        return (
            5200 + 53800 * x // 319 + 80 if "TOUCH_YD" in driven else 5800 + 51200 * y // 239 + 80
        )


class TouchIn:
    def __init__(self, pin):
        if not pin.has_resistor:
            raise ValueError("No pulldown on pin; 1Mohm recommended")
        self._pin = pin.claim()

    @property
    def value(self):
        return self._pin.pressed


class PWMOut:
    def __init__(self, pin, *, duty_cycle=0, frequency=500, variable_frequency=False):
        pin.claim()
        vars(self).update(
            duty_cycle=duty_cycle, frequency=frequency, _variable=variable_frequency, pin=pin
        )

    def __setattr__(self, name, value):
        assert name != "frequency" or self._variable, "the frequency is fixed"
        vars(self)[name] = value
        if name == "duty_cycle":
            self.pin.level, self.pin.duty = bool(value), value
            Circuit.current.tones.append((Circuit.current.now(), self.frequency if value else 0))


class _Bus:
    _locked = False

    def try_lock(self):
        was, self._locked = self._locked, True
        return not was

    def unlock(self):
        self._locked = False

    def deinit(self):
        pass


class SPI(_Bus):
    def __init__(self, clock, MOSI=None, MISO=None):
        self._pins = (clock.claim("clock"), MOSI.claim("mosi"), MISO and MISO.claim())

    def configure(self, baudrate=100000, polarity=0, phase=0):
        assert self._locked
        Circuit.current.spi_rate = baudrate
        always_selected = Circuit.current.spi_chips.get(None)
        if hasattr(always_selected, "set_mode"):
            always_selected.set_mode(2 * polarity + phase)

    def write(self, data):
        assert self._locked
        chips = Circuit.current.spi_chips
        selected = [
            chip
            for pin, chip in chips.items()
            if (pin is None or (pin.claimed and not pin.level))
            and Circuit.current.bus_of.get(pin, self._pins[0]) is self._pins[0]
        ]
        assert len(selected) <= 1, "two chips are selected"
        return selected[0].transfer(data) if selected and len(data) else None

    def write_readinto(self, out, into):
        assert self._pins[2], "no MISO pin"
        into[:] = self.write(out)


class I2C(_Bus):
    def __init__(self, scl, sda, frequency=100000):
        if not any(chip.plugged for chip in Circuit.current.i2c_chips.values()):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        sda.claim("sda")
        scl.claim()

    def _chip(self, address):
        assert self._locked
        if address not in Circuit.current.i2c_chips:
            raise OSError(errno.ENODEV, "No such device")
        chip = Circuit.current.i2c_chips[address]
        chip.check()
        return chip

    def scan(self):
        return [address for address, chip in Circuit.current.i2c_chips.items() if chip.plugged]

    def writeto(self, address, buffer, *, start=0, end=None):
        self._chip(address).write(bytes(buffer[start:end]))

    def readfrom_into(self, address, buffer, *, start=0, end=None):
        buffer[start:end] = self._chip(address).read(len(buffer[start:end]))

    def writeto_then_readfrom(self, address, out, into, *, out_start, out_end, in_start, in_end):
        self.writeto(address, out, start=out_start, end=out_end)
        self.readfrom_into(address, into, start=in_start, end=in_end)


class UART(UsbPort):
    def __init__(self, tx, rx, *, baudrate, timeout=1):
        super().__init__()
        del self.connected
        self.baudrate = baudrate
        Circuit.current.uarts[tx.claim("tx").name] = self

    def write(self, data):
        assert isinstance(data, bytes)
        self._buffer += data


class Event:
    """Blinka's has no timestamp."""

    def __init__(self):
        self.key_number, self.pressed = 0, True
        if Circuit.current.chip != "linux":
            self.timestamp = 0


class EventQueue(deque):
    overflowed = False

    def get_into(self, event):
        if not self:
            return False
        event.key_number, event.pressed, timestamp = self.popleft()
        if hasattr(event, "timestamp"):
            event.timestamp = timestamp
        return True

    def clear(self):
        super().clear()
        self.overflowed = False


class _Scanner:
    def _start(self, read, interval=0.02, **threshold):
        if threshold and Circuit.current.chip == "linux":
            raise TypeError("unexpected keyword argument 'debounce_threshold'")
        self.events = EventQueue()
        self._read, self._every = read, round(interval * 1000)
        self._threshold = threshold.get("debounce_threshold", 1)
        self._counters = [-self._threshold] * len(read())
        self._ms = 0
        Circuit.current.scanners.append(self)

    def tick(self):
        self._ms += 1
        for key, down in enumerate(self._read() if self._ms % self._every == 0 else ()):
            step = 1 if down else -1
            if self._counters[key] != step * self._threshold:
                self._counters[key] += step
                if self._counters[key] == 0:
                    self._counters[key] = step * self._threshold
                    self._record(key, down)

    def _record(self, key, down):
        if len(self.events) < 64:
            self.events.append((key, down, Circuit.current.now()))
        else:
            self.events.overflowed = True


class Keys(_Scanner):
    def __init__(self, pins, *, value_when_pressed, pull=True, **timing):
        assert pull and value_when_pressed == Circuit.current.buttons_high, "the wrong polarity"
        self._start(lambda: [pin.pressed for pin in pins], **timing)
        for pin in pins:
            pin.claim()


class ShiftRegisterKeys(_Scanner):
    def __init__(self, *, clock, data, latch, key_count, value_when_pressed, **timing):
        assert (clock.name, data.name, latch.name) == ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
        assert value_when_pressed
        self._start(lambda: Circuit.current.register[:key_count], **timing)


def _board_attribute(name):
    circuit = Circuit.current
    found = {"board_id": circuit.board_id, "DISPLAY": circuit.display, **circuit.pins}.get(name)
    if found is None:
        raise AttributeError(name)
    return found


def _module(name, **contents):
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(contents)
    return module


def _live(**getters):
    def get(name):
        if name not in getters:
            raise AttributeError(name)
        return getters[name](Circuit.current)

    return get


def _enable_usb(**ports):
    Circuit.current.usb_enabled = ports
    Circuit.current.data = UsbPort()


def _write_neopixels(output, data):
    Circuit.current.neopixels[output._pin.name] = bytes(data)


import busio  # noqa: E402
import digitalio  # noqa: E402
import keypad as blinka_keypad  # noqa: E402

# Blinka's threads must never call the sleep that the tests put in place of the real one.
displayio._stop_background()
blinka_keypad.time = types.SimpleNamespace(sleep=time.sleep, monotonic=time.monotonic)
digitalio.DigitalInOut = DigitalInOut
busio.SPI, busio.I2C, busio.UART = SPI, I2C, UART
_module(
    "board", __getattr__=lambda name: _board_attribute(name) if Circuit.current else _live()(name)
)
_module(
    "microcontroller", Pin=Pin, pin=types.SimpleNamespace(), __getattr__=_live(nvm=lambda c: c.nvm)
)
_module("keypad", Keys=Keys, ShiftRegisterKeys=ShiftRegisterKeys, Event=Event)
_module("analogio", AnalogIn=AnalogIn)
_module("touchio", TouchIn=TouchIn)
_module("pwmio", PWMOut=PWMOut)
_module("neopixel_write", neopixel_write=_write_neopixels)
_module(
    "usb_cdc",
    enable=_enable_usb,
    __getattr__=_live(console=lambda c: c.console, data=lambda c: c.data),
)

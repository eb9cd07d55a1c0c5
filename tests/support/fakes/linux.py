"""A Raspberry Pi's device files and native libraries, for the real Blinka to stand on.

`python linux.py FEATURE...` runs `minesweeper --wired`, wins a tiny game by its pins, and prints
what reached the devices. It needs a process of its own, as circuit.py replaces Blinka's upper half.
"""

import contextlib
import json
import os
import pathlib
import signal
import sys
import threading
import time
import types
from importlib.machinery import ModuleSpec
from unittest import mock

FEATURES = set(sys.argv[1:])
sent = {"spi": 0, "i2c": 0, "uart": "", "tones": [], "lamps": 0}
low_pins = set()


def module(name, **contents):
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(contents, __spec__=ModuleSpec(name, None))


class GpioChip:
    def __init__(self, path):
        self.close = self.release = lambda: None
        self.reconfigure_lines = self.set_value = lambda *_: None

    def get_info(self):
        return types.SimpleNamespace(label="pinctrl-bcm2711", num_lines=58)

    def request_lines(self, config, consumer):
        return self

    def get_value(self, line):
        return int(line not in low_pins)


class SpiDev:
    def __init__(self, device):
        assert device == (0, 0)

    def writebytes(self, data):
        sent["spi"] += len(data)


class SmBus:
    def __init__(self, bus):
        assert bus == 1

    def write_bytes(self, address, data):
        sent["i2c"] += len(data)


class Serial:
    def __init__(self, device, baudrate, **_):
        assert baudrate == 9600

    def write(self, data):
        sent["uart"] += data.hex() + " "


class NativePwm:
    def __init__(self, pin, frequency, duty_cycle, variable_frequency):
        vars(self).update(frequency=frequency, deinit=lambda: None)

    def __setattr__(self, name, value):
        vars(self)[name] = value
        if name == "duty_cycle" and value:
            sent["tones"].append(self.frequency)


def ws281x():
    library = mock.Mock(WS2811_SUCCESS=0, __spec__=ModuleSpec("_rpi_ws281x", None))
    library.ws2811_init.return_value = 0 if "root" in FEATURES else -5
    library.ws2811_channel_t_gpionum_get.return_value = 12
    library.ws2811_channel_t_strip_type_get.return_value = library.WS2811_STRIP_RGB
    library.ws2811_render.return_value = 0
    library.ws2811_led_set = lambda _, place, color: sent.update(lamps=sent["lamps"] + bool(color))
    return library


def install():
    cpuinfo = {"hardware": "BCM2835", "revision": "c03111"}
    detector = "adafruit_platformdetect.Detector.get_cpuinfo_field"
    mock.patch(detector, lambda _, field: cpuinfo.get(field.lower())).start()
    line = mock.Mock(Value=types.SimpleNamespace(INACTIVE=0, ACTIVE=1))
    module(
        "gpiod", __version__="2.5.0", Chip=GpioChip, line=line, LineSettings=types.SimpleNamespace
    )
    glob, exists = pathlib.Path.glob, os.path.exists
    pathlib.Path.glob = lambda path, pattern, **options: (
        [path / "gpiochip0"] if pattern == "gpiochip*" else glob(path, pattern, **options)
    )
    os.path.exists = lambda path: (
        "uart" in FEATURES if str(path).startswith(("/dev/serial", "/dev/tty")) else exists(path)
    )
    mock.patch("Adafruit_PureIO.spi.SPI", SpiDev).start()
    mock.patch("Adafruit_PureIO.smbus.SMBus", SmBus).start()
    mock.patch("serial.Serial", Serial).start()
    if "pwm" in FEATURES:
        module("adafruit_blinka_raspberry_pi_pwm", PWMOut=NativePwm)
    if "ws281x" in FEATURES:
        sys.modules["_rpi_ws281x"] = ws281x()


def hold_up_new_displays():
    """So that Blinka's own thread meets one that is only half made."""
    import displayio

    allocate = displayio.allocate_display
    displayio.allocate_display = lambda display: allocate(display) or time.sleep(0.1)


class Console:
    """Passes lines on, and lets the player wait for one."""

    text = ""

    def write(self, text):
        self.text += text
        sys.__stdout__.write(text)

    def flush(self):
        sys.__stdout__.flush()


def play(console):
    def until(condition):
        return any(condition() or time.sleep(0.05) for _ in range(400))

    until(lambda: "ready" in console.text)
    low_pins.add(16)
    until(lambda: "saved" in console.text or "won" in console.text)
    if "uart" in FEATURES:
        until(lambda: sent["uart"].count(" ") > 1)
    os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    install()
    if "slow" in FEATURES:
        hold_up_new_displays()
    from minesweeper.host.cli import main

    with contextlib.redirect_stdout(Console()) as console:
        threading.Thread(target=play, args=(console,), daemon=True).start()
        status = main(["--wired", "--board", "5x1:u08"])
    print(json.dumps(sent))
    sys.exit(status)

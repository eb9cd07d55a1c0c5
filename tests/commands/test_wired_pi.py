"""`--wired` on the real Blinka, over fakes of the kernel's devices alone."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import eyes
import pytest
import rigs
from command import TINY, run
from fakes import circuit
from hatchling.metadata.core import load_toml

from minesweeper.host.cli import main

pytestmark = pytest.mark.usefixtures("a_fresh_user")

EXTRAS = {"PROGRESS": "neopixel", "PIEZO_PIN": "D23", "VOICE_PIN": "D14"}


def on_a_pi(*features, status=0, **settings):
    environment = os.environ | {"MINESWEEPER_" + key: settings[key] for key in settings}
    command = [
        sys.executable,
        str(Path(__file__).parents[1] / "support" / "fakes" / "linux.py"),
        *features,
    ]
    done = subprocess.run(
        command, env=environment, input="", capture_output=True, text=True, timeout=90
    )
    assert done.returncode == status and done.stderr.count("\n") == status, done.stderr
    *lines, sent = done.stdout.splitlines()
    return [
        line.removeprefix("minesweeper: ") for line in lines + done.stderr.splitlines()
    ], json.loads(sent)


def test_every_extra_plays():
    lines, sent = on_a_pi("root", "ws281x", "pwm", "uart", **EXTRAS)
    assert lines == ["ready 2.0.0", "won"] and sent["spi"] > 2 * 240 * 320
    assert sent["lamps"] >= 64 and 784 in sent["tones"]
    assert sent["uart"].split() == ["7eff0606000014fee1ef", "7eff0612000001fee8ef"]


def test_each_extra_that_cannot_start_costs_a_line_with_its_cure():
    lines, _ = on_a_pi(**EXTRAS)
    assert [line.split(":")[0] for line in lines] == [
        *(f"playing without the {name}" for name in ("progress bar", "piezo", "voice")),
        "ready 2.0.0",
        "won",
    ]
    cures = ("rpi_ws281x", "Raspberry-Pi-PWM", "serial port is enabled")
    assert all(cure in line for cure, line in zip(cures, lines))


def test_neopixels_without_root_cost_a_line():
    lines, _ = on_a_pi("ws281x", PROGRESS="neopixel")
    assert "sudo" in lines[0] and lines[1:] == ["ready 2.0.0", "won"]


@pytest.mark.parametrize(("features", "cure"), [((), "rpi_ws281x"), (("ws281x",), "sudo")])
def test_a_matrix_that_cannot_start_is_one_line(features, cure):
    (line,), _ = on_a_pi(*features, status=1, RIG="matrix", INPUT="buttons")
    assert cure in line


@pytest.mark.parametrize("features", [(), ("slow",)])
def test_an_i2c_rig_prints_no_warning(features):
    lines, sent = on_a_pi(*features, RIG="oled")
    assert lines == ["ready 2.0.0", "won"] and sent["i2c"] > 128 * 4


def test_one_pin_under_two_names_is_still_one_pin():
    (line,), _ = on_a_pi(status=1, FLAG_PIN="D10")
    assert "MINESWEEPER_MOSI_PIN and MINESWEEPER_FLAG_PIN" in line


def test_the_pi_extra_has_what_blinka_asks_for():
    from adafruit_blinka.platform_dependencies import get_platform_dependencies
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    def names(lines):
        return {canonicalize_name(Requirement(line).name) for line in lines}

    offered = names(
        load_toml(eyes.ROOT / "pyproject.toml")["project"]["optional-dependencies"]["pi"]
    )
    for is_5 in (False, True):
        board = type("Board", (), {"any_raspberry_pi": True, "any_raspberry_pi_5_board": is_5})
        asked = get_platform_dependencies(type("Detector", (), {"board": board}), (3, 11))
        assert names(line for _, line in asked) <= offered


def test_wired_runs_blinkas_own_keypad_down_to_the_spi_bus(build, monkeypatch, capsys):
    pi, seen = build(rigs.Pi), []
    pi.release()
    monkeypatch.setattr(sys.modules["keypad"], "Keys", circuit.blinka_keypad.Keys)
    monkeypatch.setattr(sys.modules["keypad"], "Event", circuit.blinka_keypad.Event)

    def until(condition):
        return any(condition() or time.sleep(0.05) for _ in range(400))

    def player():
        until(lambda: pi.panel.pixels >= 2 * 240 * 320)  # The bar of start-up, and the board.
        pi.set("reveal", True)
        seen.append(until(lambda: eyes.tiles(pi.picture(), 3, 3, 24, 32)[1] == "_2_"))
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=player, daemon=True).start()
    assert main(["--wired", "--board", TINY]) == 0 and seen == [True]


def test_wired_on_a_laptop_says_so():
    done = run("--wired")
    assert done.returncode == 1 and "pins" in done.stderr

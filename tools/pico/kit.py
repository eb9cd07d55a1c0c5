"""Gathers what the emulator needs: installs what it can, and names the rest with its cure."""

from __future__ import annotations

import argparse
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HOME = Path(__file__).parent
_LEAST_NODE = 20
_NODE_CURE = f"install Node.js {_LEAST_NODE} or later, with npm, from https://nodejs.org"
_PROGRAMS = {
    "node": ("Node", _NODE_CURE),
    "npm": ("npm", _NODE_CURE),
    "cc": ("a C compiler", "`apt install gcc`, or on macOS `xcode-select --install`"),
    "mcopy": ("mtools", "`apt install mtools`, or on macOS `brew install mtools`"),
}
_FIRMWARE_CURE = (
    "download a .uf2 from https://circuitpython.org/board/raspberry_pi_pico/,"
    " and give it as FIRMWARE=FILE"
)
_BOOTROM_NAMES = ("bootrom.bin", "b1.elf", "b2.elf")
_BOOTROM_CURE = (
    "download b1.elf from https://github.com/raspberrypi/pico-bootrom-rp2040/releases,"
    " and put it beside the firmware or give it as BOOTROM=FILE"
)


class MissingError(SystemExit):
    """Has a line for each thing that the emulator lacks, which is all that a command prints."""


@dataclass(frozen=True)
class Kit:
    """The two files that the project cannot hold."""

    firmware: Path
    bootrom: Path


def add_kit_arguments(parser: argparse.ArgumentParser) -> None:
    """The flags that make fills from FIRMWARE= and BOOTROM=."""
    parser.add_argument("--firmware", default="", help="CircuitPython for a Pico: .uf2 or .bin")
    parser.add_argument("--bootrom", default="", help="default: beside the firmware")


def gather_kit(firmware: str, bootrom: str = "") -> Kit:
    """Make the emulator ready to run, or raise MissingError."""
    image = Path(firmware).expanduser()
    beside = [image.parent / name for name in _BOOTROM_NAMES]
    roms = [rom for rom in ([Path(bootrom).expanduser()] if bootrom else beside) if rom.is_file()]
    missing = [_PROGRAMS[program] for program in _PROGRAMS if not shutil.which(program)]
    if shutil.which("node") and _node_version() < _LEAST_NODE:
        missing.append((f"a Node newer than {_node_version()}", _NODE_CURE))
    if not image.is_file():
        missing.append((f"the firmware {firmware}".strip(), _FIRMWARE_CURE))
    if not roms:
        missing.append((f"the boot ROM {bootrom}".strip(), _BOOTROM_CURE))
    if missing:
        raise MissingError(
            "\n".join(f"The emulated Pico needs {what}: {cure}." for what, cure in missing)
        )
    _install_packages()
    return Kit(image.resolve(), roms[0].resolve())


def _node_version() -> int:
    return int(subprocess.check_output(["node", "--version"], text=True).lstrip("v").split(".")[0])


def _install_packages() -> None:
    installed = HOME / "node_modules" / ".package-lock.json"  # npm writes it last.
    if installed.exists() and installed.stat().st_mtime >= (HOME / "package.json").stat().st_mtime:
        return
    done = subprocess.run(["npm", "install"], cwd=HOME, capture_output=True, text=True)
    if done.returncode:
        raise MissingError(f"`npm install` failed in {HOME}:\n{done.stderr.strip()}")
    installed.touch()

"""Folders that stand in for a CIRCUITPY drive."""

import io
import os
from pathlib import Path
from unittest import mock

from PIL import Image

import minesweeper.host.deploy
from minesweeper.host.deploy.options import Options

PICO_W = 490 * 1024
THEIRS = {
    "boot_out.txt": b"Adafruit CircuitPython 10.2.1 on 2026-01-01",
    "code.py": b"print('mine')",
    "code.txt": b"print('first')",
    "boot.py": b"import storage",
    "settings.toml": b'WIFI = "secret"\r\n',
    "lib/neopixel.mpy": b"C\6older",
    "lib/adafruit_imageload/__init__.py": b"# patched",
    "lib/other.py": b"",
    "assets/tiles_12.bmp": b"my art",
    "minesweeper/main.py": b"# my hack",
    "minesweeper/notes.txt": b"ideas",
}
FIRMWARE = {"boot_out.txt": b"Adafruit CircuitPython 10.2.1"}


def deploy(drive, rig=None, **options):
    minesweeper.host.deploy.deploy(drive, Options(rig, **options))


def listing(drive):
    paths = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}


def make_drive(folder, content):
    for name, data in content.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def folders(drive):
    return {path.relative_to(drive).as_posix() for path in drive.rglob("*") if path.is_dir()}


def space_used(drive):
    """In bytes, on a drive whose blocks hold 512."""
    sizes = [len(data) for data in listing(drive).values()]
    for folder in folders(drive):  # It takes 32 bytes for each name, and for each 13 letters.
        sizes.append(64 + sum(32 * ((len(name) + 25) // 13) for name in os.listdir(drive / folder)))
    return sum(-(-size // 512) for size in sizes) * 512


def holding(size):
    """While this lasts, every drive is so many bytes large."""

    def space(folder):
        return max(0, size - space_used(folder._root)), 512

    return mock.patch("minesweeper.host.deploy.target.Folder.space", space)


def sheet(name, change):
    """One of the game's sheets, as Pillow saves it after `change(image)`."""
    saved = io.BytesIO()
    with Image.open(Path(__file__).parents[2] / "assets" / name) as image:
        change(image).save(saved, "BMP")
    return saved.getvalue()


def reversed_palette(image):
    """The same picture, as an editor that sorts the colours would save it."""
    return image.remap_palette(list(reversed(range(len(image.getpalette()) // 3))))

"""Folders that stand in for a CIRCUITPY drive."""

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


def listing(drive):
    paths = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}


def make_drive(folder, content):
    for name, data in content.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder

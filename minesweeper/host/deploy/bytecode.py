"""Compiles the game to .mpy, which a board loads ten times as fast as it compiles source."""

from __future__ import annotations

import re
import subprocess
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from minesweeper.report import SetupError

FIRMWARE_MAJORS = (9, 10)  # These share bytecode format 6.3.
_MICROPYTHON, _CIRCUITPYTHON = b"M\x06", b"C\x06"


def available() -> bool:
    """Whether the compiler is installed. There is no build of it for a few computers."""
    return find_spec("mpy_cross") is not None


def _lean(source: bytes) -> bytes:
    """Tell the compiler what it cannot know, and so spare the board's heap. No line moves."""
    source = re.sub(
        rb"(?m)^(from __future__ import annotations|TYPE_CHECKING = False)", b"", source
    )
    source = re.sub(rb"(?m)^if TYPE_CHECKING:", b"if False:", source)
    return re.sub(rb"(?m)^(_[A-Z_]+ = )(\d\w*)(?=\s*(#|$))", rb"\1const(\2)", source)


@cache
def compile_module(source: bytes, name: str) -> bytes:
    """The .mpy for a source file, which tracebacks will call `name`.

    CircuitPython's own compiler is not a Python package. MicroPython's gives the same
    bytes, apart from the first, which names the interpreter.
    """
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        path, output = Path(folder) / "module.py", Path(folder) / "module.mpy"
        path.write_bytes(_lean(source) if b"\nTYPE_CHECKING = False" in source else source)
        compiler = mpy_cross.run("-s", name, "-o", str(output), str(path), stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace")
        data = b"" if compiler.returncode else output.read_bytes()
    if not data.startswith(_MICROPYTHON):
        cause = " ".join(complaint.split()) or "mpy-cross wrote another format"
        raise SetupError(f"{name} does not compile: {cause}; try deploy --source")
    return _CIRCUITPYTHON + data[2:]

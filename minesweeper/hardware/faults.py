"""Words for a fault in the wiring or the files. Only loaded when there is one."""

from __future__ import annotations

import os
import sys
import traceback

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import PinKey, Settings

_BYTECODE = b"C\6"  # How an .mpy file for CircuitPython 9 or 10 starts.
_SHORT_NAMES = "names.txt"
_MOST_NAMED = const(4)
_FRAME = '  File "'


def no_such_pin(settings: Settings, key: PinKey, unplaced: list[PinKey]) -> str:
    """The pin is unset, or not on this board."""
    name = settings.get(key)
    if key in unplaced:
        keys = ", ".join("MINESWEEPER_" + each for each in unplaced)
        return f"the game does not know this board's pins; in settings.toml, set {keys}"
    if not name:
        return f"MINESWEEPER_{key} needs a pin; set it in settings.toml"
    return f"MINESWEEPER_{key}: this board has no pin {name}; use a name from its pinout"


def used_twice(settings: Settings, key: PinKey, other: PinKey) -> str:
    """Two settings name one pin."""
    both = f"MINESWEEPER_{other} and MINESWEEPER_{key}"
    return f"{both} are both {settings.get(key)}; move one to a free pin"


def unfit(settings: Settings, job: str, *keys: PinKey) -> str:
    """The chip refused."""
    pins = " and ".join(f"MINESWEEPER_{key} = {settings.get(key)}" for key in keys)
    return f"{pins} cannot {job}; check the wiring, or choose pins that can"


def off_the_chip(glass: tuple[int, int], offsets: tuple[int, int], chip: tuple[int, int]) -> str:
    """The picture does not lie within the panel's memory."""
    picture = "{}x{} from column {} and row {}".format(*(glass + offsets))
    keys = ", ".join("MINESWEEPER_PANEL_" + k for k in ("WIDTH", "HEIGHT", "COLSTART", "ROWSTART"))
    cure = "check MINESWEEPER_ROTATION, " + keys
    return f"unturned, {picture} is off this {chip[0]}x{chip[1]} chip; {cure}"


def cannot_load(error: Exception, part: str, root: str, libraries: list[str]) -> str:
    """Why a part's imports failed; nothing if the error is no fault of the set-up."""
    text = " ".join(str(error).split())
    if sys.platform == "linux" and type(error) is RuntimeError:
        return f"Blinka cannot start the {part}: {text}"
    cause = bad_file(error, root, libraries)
    if cause or not isinstance(error, (ImportError, NotImplementedError)):
        return cause
    cure = "change MINESWEEPER_RIG or MINESWEEPER_INPUT" + _or_mend(error)
    return f"this board cannot run the {part} ({text}); {cure}"


def bad_file(error: Exception, root: str, libraries: list[str]) -> str:
    """The module that is missing or will not load, if that is what the error means."""
    text = str(error)
    if isinstance(error, ValueError) and ".mpy" in text:
        return _stale_bytecode(root, libraries + ["minesweeper/"])
    if not isinstance(error, ImportError) or "import name" in text:
        return ""
    name = getattr(error, "name", None) or (text.split("'")[1] if "'" in text else text)
    if name.startswith("minesweeper"):
        cure = "run `minesweeper deploy` again" + _or_mend(error)
        return f"the game's file for {name} is missing; {cure}"
    if name.startswith("adafruit_") or name == "neopixel":
        library = name.split(".")[0]
        return f"{library} is not in lib/; run `minesweeper deploy`, or `circup install {library}`"
    return ""


def traceback_lines(error: BaseException) -> list[str]:
    """The game's bytecode has no line numbers, for which the firmware would say "line 1"."""
    lines = "".join(traceback.format_exception(error)).splitlines()
    for number, line in enumerate(lines):
        if line.startswith(_FRAME + "minesweeper.") and '.py"' not in line:
            module, function = line.split('"')[1], line.split()[-1]
            lines[number] = f'  Module "{module}" (compiled), in {_in_full(module, function)}'
    return lines


def _in_full(module: str, function: str) -> str:
    """Deploy shortens private names, and lists them in a file."""
    folder = __file__.rpartition("hardware")[0]
    if _SHORT_NAMES in _names_in(folder):
        with open(folder + _SHORT_NAMES) as file:
            for line in file:
                if line.startswith(module + " ") and f" {function}=" in line:
                    return line.split(f" {function}=")[1].split()[0]
    return function


def places_of(error: BaseException) -> tuple[str, str]:
    """Where in the game's code it was raised, and the nearest place that has a line number."""
    nearest = numbered = ""
    for line in traceback_lines(error):
        if line.startswith("Traceback"):  # What came before belongs to an earlier error.
            nearest = numbered = ""
        elif line.startswith('  Module "'):
            module, function = line.split('"')[1].partition(".")[2], line.split()[-1]
            nearest = module if function[0] == "<" else f"{module}.{function}()"
        elif line.startswith(_FRAME) and "minesweeper/" in line:
            place = line.split("minesweeper/")[-1].replace('"', "")
            nearest = numbered = place.split(", in ")[0]
    return nearest, numbered


def _or_mend(error: Exception) -> str:
    """On a board, an import that fails in a source file may be a maker's slip."""
    if not isinstance(error, ImportError) or sys.platform == "linux":
        return ""
    nearest, numbered = places_of(error)
    return f", or mend {numbered}" if numbered and numbered == nearest else ""


def _stale_bytecode(root: str, suspects: list[str]) -> str:
    """The firmware does not say which file it was."""
    folders, found = ["lib/", "minesweeper/", ""], []
    for folder in folders:
        for name in _names_in(f"{root}/{folder}"):
            if name.endswith(".mpy") and name[0] != ".":
                with open(f"{root}/{folder}{name}", "rb") as file:
                    if file.read(2) != _BYTECODE:
                        found.append(folder + name)
            elif folder and "." not in name:
                folders.append(f"{folder}{name}/")
    likely = [path for path in found if any(word in path for word in suspects)]
    names = ", ".join((likely or found or ["an .mpy file"])[:_MOST_NAMED])
    return f"this CircuitPython cannot load {names}; run `minesweeper deploy`, which replaces it"


def _names_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []  # It is missing, or a file without an extension.

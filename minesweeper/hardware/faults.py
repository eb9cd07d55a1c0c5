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
_NOT_A_MAKERS = ("adafruit_", "neopixel.py", "/lib/python", "-packages/")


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
    if name in ("terminalio", "Q") and _lacks_font():  # Russian firmware calls every module Q.
        return (
            "this CircuitPython has no font (terminalio); install the board's English (en_US) build"
        )
    if name.startswith("minesweeper"):
        cure = "run `minesweeper deploy` again" + _or_mend(error)
        return f"the game's file for {name} is missing; {cure}"
    if name.startswith("adafruit_") or name == "neopixel":
        library = name.split(".")[0]
        return f"{library} is not in lib/; run `minesweeper deploy`, or `circup install {library}`"
    return ""


def _lacks_font() -> bool:
    """Some Japanese, Korean and Russian builds leave it out, to make room for their messages."""
    try:
        import terminalio  # noqa: F401
    except ImportError:
        return True
    return False


def traceback_lines(error: BaseException) -> list[str]:
    """The game's bytecode has no line numbers, for which the firmware would say "line 1"."""
    lines = _lines_of(error)
    before, after = words_round_a_function()
    for number, line in enumerate(lines):
        module, _, rest = _frame(line)
        if module.startswith("minesweeper.") and not module.endswith(".py"):
            function = _in_full(module, rest[len(before) : len(rest) - len(after)])
            lines[number] = f'  Module "{module}" (compiled), in {function}'
    return lines


def words_round_a_function() -> list[str]:
    """Some languages leave no space before a frame's function, so learn their way from a sample.

    This name is public so that deploy does not shorten it.
    """
    try:
        raise ValueError from None
    except ValueError as sample:
        rest = "".join(_frame(line)[2] for line in _lines_of(sample))
        return rest.split("words_round_a_function")


def _lines_of(error: BaseException) -> list[str]:
    return "".join(traceback.format_exception(error)).splitlines()


def _frame(line: str) -> tuple[str, str, str]:
    """A traceback line's file, its line number, and what follows. All are empty if it has none.

    Firmware translates the words, but every language quotes the file and then gives the number.
    """
    parts = line.split('"')
    if len(parts) == 3 and line.startswith("  ") and line[2] != " ":
        for start, character in enumerate(parts[2]):
            if character.isdigit():
                rest = parts[2][start:].lstrip("0123456789")
                return parts[1], parts[2][start : len(parts[2]) - len(rest)], rest
    return "", "", ""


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
    """Where it was raised, libraries apart, and the nearest place that has a line number.

    The second is in a maker's own file if there is one, as that is the likelier cause.
    """
    nearest = numbered = makers = previous = ""
    for line in traceback_lines(error):
        file, number, _ = _frame(line)
        is_compiled = line.startswith('  Module "')
        if (file or is_compiled) and not previous.startswith(" "):
            nearest = numbered = makers = ""  # What came before belongs to an earlier error.
        previous = line
        if is_compiled:
            module, function = line.split('"')[1].partition(".")[2], line.split()[-1]
            nearest = module if function[0] == "<" else f"{module}.{function}()"
        elif "minesweeper/" in file:
            nearest = numbered = f"{file.split('minesweeper/')[-1]}, line {number}"
        elif file.endswith(".py") and not any(word in file for word in _NOT_A_MAKERS):
            nearest = makers = f"{file.lstrip('/')}, line {number}"
    return nearest, makers or numbered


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

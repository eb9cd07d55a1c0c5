"""Chooses the language that a deploy compiles in."""

from __future__ import annotations

from minesweeper.host import languages
from minesweeper.host.languages import ENGLISH
from minesweeper.host.settings import on_a_board

RECORD = "minesweeper/language.txt"  # The next deploy keeps this language, unless told otherwise.


def choose(
    flag: str | None, compiled: bool, settings: bytes = b"", record: bytes | None = None
) -> tuple[str, list[str]]:
    """The language's code, and remarks on it."""
    choices = on_a_board(settings)
    setting = str(choices.values.get("LANGUAGE", ""))
    earlier = (record or b"").decode(errors="replace").strip()
    code = flag or (setting and languages.checked(setting)) or languages.in_environment()
    code = code or (earlier if earlier in languages.codes() else ENGLISH)
    if code != ENGLISH and not compiled:
        return ENGLISH, [f"source is always in English; only compiled code can be in {code}"]
    remarks = [f"the game's language is {code}"] * (code != ENGLISH)
    if setting not in ("", code):
        remarks.append(f"the next deploy goes back to {setting}, unless you change settings.toml")
    return code, remarks

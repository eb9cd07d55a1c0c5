"""The translations, one gettext .po file for each language, and the choice among them."""

from __future__ import annotations

import locale
import os
import sys
from functools import cache
from pathlib import Path

from minesweeper import language
from minesweeper.host.languages.catalog import Catalog
from minesweeper.report import SetupError
from minesweeper.settings.entries import PREFIX, unquoted
from minesweeper.settings.kinds import Language

ENGLISH = "en"
FOLDER = Path(__file__).parent
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # The first that is set decides.


def codes() -> list[str]:
    """Of the languages that there are."""
    return sorted([ENGLISH, *(path.stem for path in FOLDER.glob("[a-z]*.po"))])


def checked(text: str, name: str = PREFIX + "LANGUAGE") -> str:
    """The code of the language that a setting or a flag asks for."""
    try:
        code = Language().convert(text.lower())
    except ValueError:
        code = ""
    if code not in codes():
        raise SetupError(f"{name} cannot be {text[:20]!r}; use {' or '.join(codes())}")
    return code


def in_environment() -> str | None:
    """The language of MINESWEEPER_LANGUAGE, if that is set."""
    text = os.environ.get(PREFIX + "LANGUAGE")
    return checked(unquoted(text)) if text else None


@cache
def catalog_of(code: str) -> Catalog:
    """English has an empty one."""
    return Catalog(None if code == ENGLISH else FOLDER / f"{code}.po")


def of_locale() -> str:
    """The first of the user's languages that the game has, or else English."""
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        return ENGLISH
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), name]
    stems = (locale.normalize(wish).partition("_")[0].lower() for wish in wishes)
    return next((stem for stem in stems if stem in codes()), ENGLISH)


def speak(code: str) -> None:
    """Show all text in this language from now on."""
    language.catalog = None if code == ENGLISH else catalog_of(code)


def choose(setting: object, is_piped: bool) -> None:
    """Speak the setting's language, or else the locale's. A pipe's reader may expect English."""
    speak(checked(str(setting)) if setting else ENGLISH if is_piped else of_locale())

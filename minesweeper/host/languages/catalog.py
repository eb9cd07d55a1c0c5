"""Reads a .po file. The standard library reads only the .mo files that msgfmt makes of them."""

from __future__ import annotations

import ast
import gettext
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Formatter

from minesweeper.report import SetupError

_LINE = re.compile(r'(msgid|msgid_plural|msgstr(?:\[\d\])?|)\s*("(?:[^"\\]|\\[\\"nt])*")')


class Catalog(gettext.NullTranslations):
    """`forms` has each English text's translations. What is empty or fuzzy stays English."""

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self.forms: dict[str, list[str]] = {}
        self.plural: Callable[[int], int] = lambda count: int(count != 1)
        for where, english, forms in entries(path) if path else ():
            try:
                self._add(english, forms)
            except ValueError as error:
                raise SetupError(f"{where}: {error}; mend the translation") from None

    def gettext(self, message: str) -> str:
        return self.forms.get(message, [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if msgid1 in self.forms:
            return self.forms[msgid1][self.plural(n)]
        return msgid1 if n == 1 else msgid2

    def _add(self, english: list[str], forms: list[str]) -> None:
        if english == [""]:
            if rule := re.search(r"\bplural=([^;\n]+)", "".join(forms)):
                self.plural = gettext.c2py(rule[1])
        elif forms and all(forms):
            if unknown := blanks(*forms) - blanks(*english):
                raise ValueError(f"the English has no {{{min(unknown)}}}")
            if len(english) > 1 and len(forms) <= max(map(self.plural, range(200))):
                raise ValueError("a plural form is missing")
            self.forms[english[0]] = forms


def blanks(*texts: str) -> set[str]:
    """What the texts have in braces."""
    fields = (field for text in texts for _, field, _, _ in Formatter().parse(text))
    return {field for field in fields if field is not None}


def entries(path: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each entry's place, its English forms, and its translated ones unless it is fuzzy."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not in UTF-8; save it so") from None
    english: list[str] = []
    forms: list[str] = []
    start, is_fuzzy, next_is_fuzzy = 0, False, False
    for number, line in enumerate([*map(str.strip, lines), 'msgid ""'], 1):
        if not line or line.startswith("#"):
            is_flagged = line.startswith("#,") and "fuzzy" in line
            next_is_fuzzy = is_flagged or (next_is_fuzzy and not line.startswith("#~"))
            continue
        match = _LINE.fullmatch(line)
        if not match or not (english or match[1] == "msgid"):
            raise SetupError(f"{path}, line {number} cannot be read; check it with msgfmt")
        keyword, text = match[1], ast.literal_eval(match[2])
        if keyword == "msgid":
            if english:
                yield f"{path}, line {start}", english, [] if is_fuzzy and english[0] else forms
            english, forms, start = [text], [], number
            is_fuzzy, next_is_fuzzy = next_is_fuzzy, False
        elif keyword:
            (english if keyword == "msgid_plural" else forms).append(text)
        else:
            (forms or english)[-1] += text

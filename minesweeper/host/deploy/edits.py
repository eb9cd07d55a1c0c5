"""Finds the game's modules that a maker has edited on the drive, and judges which can stay."""

from __future__ import annotations

import ast
import re

from minesweeper.host import languages
from minesweeper.host.deploy import bytecode, contents
from minesweeper.host.deploy.contents import Files
from minesweeper.host.deploy.ownership import Survey, digest

_SHORT_NAME = re.compile(rb"[\x04\x06\x08]_\d{1,3}\0")  # As bytecode lists it, after its length.


def judge(survey: Survey, starter: Files) -> tuple[Files, list[str]]:
    """Return the edited modules that can stay, and a remark on each edited one."""
    found = {path: survey.read(path) for path in contents.sources() if not survey.is_ours(path)}
    edited = {path: data for path, data in found.items() if data is not None}
    sound = {path: data for path, data in edited.items() if not _slip(data)}
    staying, remarks = {}, []
    for path, data in edited.items():
        if fault := _outdated(survey, path, sound | starter) or _slip(data):
            remarks.append(f"your edited {path} is set aside, as {fault}")
        else:
            remarks.append(f"your edited {path} stays, and runs in place of the game's own")
            staying[path] = data
    return staying, remarks


def _slip(source: bytes) -> str:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError) as error:
        return f"line {getattr(error, 'lineno', None) or 1} has a syntax error"
    return ""


def _outdated(survey: Survey, path: str, makers: Files) -> str:
    """Why an edit may not suit this version; nothing if the game's own module is as it was."""
    twin, source = path.removesuffix("py") + "mpy", contents.sources()[path]
    if survey.may_be_torn(path):
        return "it may be from a copy that was cut short"
    if path in survey.known:
        is_same = survey.known[path] == {digest(source)}
    elif bytecode.available() and (twin in survey.known or survey.is_ours(twin)):
        forms = [
            contents.compiled({path: source}, each, code).get(twin, b"")
            for each in ({}, makers)
            for code in languages.codes()
        ]
        if there := survey.is_ours(twin) and survey.read(twin):
            # A change to a base class's module gives this one's short names other numbers.
            is_same = _SHORT_NAME.sub(b"", there) in (_SHORT_NAME.sub(b"", f) for f in forms)
        else:
            is_same = survey.known[twin] <= set(map(digest, forms))
    else:
        return "deploy cannot tell which version of the game it was made for"
    return "" if is_same else "the game's own version of it has changed"

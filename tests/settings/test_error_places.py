"""The place that the error page names, in anyone's file and in any firmware's language."""

import sys
import traceback
from unittest import mock

import pytest
from starting import run_until_it_halts

from minesweeper.hardware import faults
from minesweeper.screens.menu.menu import Menu

# A frame's two formats in CircuitPython 10.2.1. Its other languages differ only in their words.
LANGUAGES = {
    "en": ('  File "{}", line {}', ", in {}"),
    "de": ('  Datei "{}", Zeile {}', ", in {}"),
    "cs": ('  Soubor "{}", řádek {}', ", v{}"),
    "sv": ('  Fil "{}", rad {}', ", i{}"),
    "ja": ('  ファイル "{}", 行 {}', "{} 内の"),
    "tr": ('  "{}" dosyası, {} numaralı satır', ", içinde {}"),
    "zh": ('  Wénjiàn "{}", dì {} háng', ", zài {}"),
}


def function(file, body, **names):
    exec(compile(f"def work(*_):\n\n    {body}", file, "exec"), names)
    return names["work"]


def last_words(console, build):
    with mock.patch.object(Menu, "build", build):
        run_until_it_halts(console)
    return console.lines[-1]


@pytest.fixture(params=LANGUAGES)
def translated(request, monkeypatch):
    place, block = LANGUAGES[request.param]

    def format_exception(error):
        earlier = None if error.__suppress_context__ else error.__context__
        lines = [*format_exception(earlier), "\n...:\n\n"] if earlier else []
        lines.append("Zurückverfolgung:\n")
        for frame in traceback.extract_tb(error.__traceback__):
            lines += [place.format(frame.filename, frame.lineno), block.format(frame.name), "\n"]
        return [*lines, f"{type(error).__name__}: {error}\n"]

    monkeypatch.setattr(faults, "traceback", mock.Mock(format_exception=format_exception))


def test_every_language_gives_the_function_the_file_and_the_line(build, translated, capsys):
    compiled = function("minesweeper.report", "1 / 0")
    edited = function("minesweeper/screens/mine.py", "compiled()", compiled=compiled)
    assert "At report.work(), from screens/mine.py, line 3." in last_words(build(), edited)
    assert 'Module "minesweeper.report" (compiled), in work\n' in capsys.readouterr().err


def test_an_earlier_errors_place_is_not_given(build, translated):
    body = "try: earlier()\n    except KeyError: 1 / 0"
    slip = function("minesweeper/mine.py", body, earlier=function("lamp.py", "{}[0]"))
    assert "At mine.py, line 4." in last_words(build(), slip)


@pytest.mark.parametrize(
    ("file", "calls", "words"),
    [
        ("code.py", "code.py", "At code.py, line 3."),
        ("/lib/lamp.py", "/lib/lamp.py", "At lib/lamp.py, line 3."),
        ("code.py", "adafruit_pixelbuf.py", "At code.py, line 3."),
        ("code.py", "/usr/lib/python3.11/random.py", "At code.py, line 3."),
        ("code.py", "minesweeper.report", "At report.work(), from code.py, line 3."),
        ("code.py", "minesweeper/report.py", "At report.py, line 3, from code.py, line 3."),
    ],
)
def test_a_makers_own_file_is_named(build, file, calls, words):
    console = build()
    assert words in last_words(console, function(file, "inner()", inner=function(calls, "1 / 0")))
    assert console.shows(file.lstrip("/"))


@pytest.mark.parametrize("text", ["no module named 'terminalio'", "Нет модуля с именем 'Q'"])
def test_a_build_with_no_font_is_told_which_build_to_install(build, monkeypatch, text):
    console = build()
    monkeypatch.setitem(sys.modules, "terminalio", None)
    with mock.patch("minesweeper.views.panel.PanelView", side_effect=ImportError(text)):
        run_until_it_halts(console)
    assert console.lines == [
        "this CircuitPython has no font (terminalio); install the board's English (en_US) build"
    ]

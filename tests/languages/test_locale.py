"""Which language a computer speaks, and what stays English."""

import json
import os
import pty
import subprocess

import pytest
from command import COMMAND, TINY, run

from minesweeper.host import languages

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_MX.utf8"}, "es"),
        ({"LC_ALL": "fr_BE@euro", "LC_MESSAGES": "es_ES"}, "fr"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, code):
    monkeypatch.setattr(os, "environ", variables)
    assert languages.of_locale() == code


def test_a_terminal_follows_the_locale_and_a_pipe_does_not():
    german = {"LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}
    assert "Beginner" in run("--plain", **german).stdout
    reading, writing = pty.openpty()
    command = [*COMMAND, "--plain"]
    subprocess.run(command, input=b"", stdout=writing, env=os.environ | german, timeout=60)
    assert "Anfänger" in os.read(reading, 4096).decode()
    os.close(reading)
    os.close(writing)


def test_the_setting_translates_the_screen_and_the_review_but_no_line_for_programs(tmp_path):
    (tmp_path / "settings.toml").write_text('MINESWEEPER_LANGUAGE = "es"\n')
    said = run("--plain", "--board", TINY, keys="wa ").stdout
    assert "Perdiste" in said and "minesweeper: lost\n" in said
    assert "Perdu" in run("--plain", "--board", TINY, keys="wa ", MINESWEEPER_LANGUAGE="FR").stdout
    assert "A medida, 3x3 con 2 minas: perdida en" in run("review", "last", "--plain").stdout
    assert ",Custom,lost," in run("games", "--csv").stdout
    assert "safe" in json.loads(run("solve", "--json", keys="1#\n##\n").stdout)


def test_an_unknown_language_is_refused_with_the_known_ones():
    done = run("--plain", MINESWEEPER_LANGUAGE="it")
    assert done.returncode == 1 and "cannot be 'it'; use de or en or es or fr" in done.stderr

"""A settings file that other programs use too, and lines that nearly reach the game."""

import json
import re

import eyes
import pytest
from command import run
from hypothesis import given
from hypothesis import strategies as st
from starting import read

from minesweeper.host.deploy.rig_line import with_rig
from minesweeper.host.desktop.preferences import WINDOW_KEYS
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices

pytestmark = pytest.mark.usefixtures("a_fresh_user")

OURS = 'MINESWEEPER_RIG = "oled"\n'
OTHERS = [
    'GAMES = [\n  "snake",\n  "minesweeper", # ] not yet\n  ["mines", "]"],\n]\n',
    "GAMES = [\n  { a = 'minesweeper', MINESWEEPER_SEED = 1 },\n  {\n minesweeper_rig = 2 }\n]\n",
    'MOTD = """\nMinesweeper is here\nMINESWEEPER_RIG = "matrix"\n\\""" still\n# so"""\n',
    "MOTD = '''[\nminesweeper\\'''\n",
    'KEY = "a#[\'\\"{"\n',
    "[[apps]]\nname = 'minesweeper'\nrotation = 90\n[apps.look]\ndark = true\n",
    # Broken ones, which must not swallow what follows.
    'GAMES = [\n  "snake",\n',
    'MOTD = """Hello\n',
    "NAME = Ada's\n",
]
FORMS = [
    '[minesweeper]\nrig = "oled"\ninput = ["keys", "nunchuk"]\n[other]\nrig = 3',
    "[tool.Minesweeper] # mine\nMINESWEEPER_RIG = oled\ninput = [\n 'keys', # one\n 'nunchuk',\n]",
    'minesweeper.rig = "oled"\nminesweeper.input = "keys nunchuk"',
    'minesweeper = { input = ["keys", "nunchuk"], rig = "oled" }',
    'export MINESWEEPER_RIG=oled;\nset MINESWEEPER_INPUT="keys,nunchuk"',
    '$env:MINESWEEPER_RIG = "oled"\nMINESWEEPER_INPUT = """\nkeys, nunchuk\n"""',
]
_WORDS = st.lists(st.sampled_from([*"[]{}#'\"\\=\n ", OURS, "minesweeper"])).map("".join)


@pytest.mark.parametrize("other", OTHERS)
def test_other_programs_values_are_skipped(other):
    for text in (other + OURS, OURS + other):
        choices = read(text.encode())
        assert (choices.values, choices.problems, choices.remarks) == ({"RIG": "oled"}, [], [])


@given(st.recursive(_WORDS, st.lists), st.sampled_from([None, 2]))
def test_any_nest_of_arrays_and_strings_is_skipped(value, indent):
    choices = read(f"OTHER = {json.dumps(value, indent=indent)}\nMINESWEEPER_SEED = 3".encode())
    assert (choices.values, choices.problems, choices.remarks) == ({"SEED": 3}, [], [])


@pytest.mark.parametrize("text", FORMS)
def test_what_is_plainly_the_games_is_taken_and_deploy_can_change_it(text):
    for data, rig in ((text.encode(), "oled"), (with_rig(text.encode(), "matrix"), "matrix")):
        assert (read(data).values, read(data).problems) == (
            {"RIG": rig, "INPUT": ("keys", "nunchuk")},
            [],
        )


def test_deploy_leaves_another_programs_long_string_alone():
    assert with_rig(OTHERS[2].encode(), "oled").decode() == OTHERS[2] + OURS


@pytest.mark.parametrize("text", ["[minesweeper]\nrigg = 1", "NINESWEEPER_RIG = oled"])
def test_a_near_miss_is_named(text):
    assert read(text.encode()).problems[0].endswith("did you mean MINESWEEPER_RIG?")


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        (
            "settings.toml",
            'seed = "hunter2"\nDARK = 1',
            "ignoring SEED, DARK; the game's keys need MINESWEEPER_ in front",
        ),
        (
            "settings.toml",
            'WIFI = "hunter2"MINESWEEPER_SEED = 1',
            "ignoring MINESWEEPER_SEED; it must start a line of its own",
        ),
        (
            "settings.toml",
            "CIRCUITPY_MINESWEEPER_SEED = 1",
            "ignoring MINESWEEPER_SEED; it must start a line of its own",
        ),
        ("settings.toml.txt", OURS, "settings.toml.txt is not read; rename it to settings.toml"),
    ],
)
def test_what_may_be_the_games_costs_one_line_and_no_value(build, name, text, line):
    console = build()
    (console.folder / name).write_text(text)
    assert console.boot().lines == [line, "ready 2.0.0"]
    done = run("--settings", str(console.folder / "settings.toml"))
    assert done.returncode == 0 and line in done.stdout and "hunter2" not in done.stdout


@pytest.mark.parametrize("page", ["README.md", *sorted((eyes.ROOT / "docs").glob("*.md"))], ids=str)
def test_the_manual_writes_every_key_in_full_and_its_lines_can_be_pasted(page):
    for span in re.findall(r"`([^`\n]+)`", (eyes.ROOT / page).read_text()):
        assert span.split()[0] not in KEYS
        if re.match(r"MINESWEEPER_\w+ = ", span):
            choices = Choices(WINDOW_KEYS if span.startswith("MINESWEEPER_WINDOW_") else KEYS)
            choices.read_bytes(span.encode())
            assert choices.values, span

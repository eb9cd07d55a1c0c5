"""Seeded fuzzing of all that is read. FUZZ_INPUTS sets the count for a long run."""

import json
import os
import random
from types import SimpleNamespace

import pytest
from released import SAMPLES

from minesweeper.game import codes
from minesweeper.host import board_files, places
from minesweeper.host.blinka import displayio
from minesweeper.host.desktop.preview import preview
from minesweeper.host.games.stream import Watched, parse
from minesweeper.play import saved_game
from minesweeper.records import SAVED_GAME
from minesweeper.records.book import Stats
from minesweeper.records.scan import Scan
from minesweeper.rig.keys import KEYS
from minesweeper.rig.rigs import complete
from minesweeper.settings import Choices
from minesweeper.views.terminal import terminal_view
from minesweeper.views.traits import Traits

INPUTS = int(os.environ.get("FUZZ_INPUTS", 1500))
RECORDS = (SAMPLES / "records-1.bin").read_bytes()
ODD_VALUES = (None, True, -1, 2**70, 1.5, "", "\x1b[2J", [], [[]], [[0, 0]], {}, {"a": 1}, "_" * 81)


def mutants(*samples):
    rng = random.Random(5)
    for _ in range(INPUTS):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 4)):
            at, other = rng.randrange(len(data) + 1), rng.choice(samples)
            start = rng.randrange(len(other))
            patch = rng.choice((b"", rng.randbytes(1), other[start : start + rng.randint(1, 12)]))
            data[at : at + rng.choice((0, 1, 1, len(patch), 999))] = patch
        yield bytes(data)


def test_settings_give_values_or_printable_problems_and_never_a_password():
    text = 'MINESWEEPER_RIG = "oled"\nMINESWEEPER_SEED=0x2a # x\nMINESWEEPER_CS_PIN = board.GP1\n'
    secret = b"\nWIFI_PASSWORD = hunter2\n"
    for data in mutants(text.encode(), text.encode("utf-16"), b"MINESWEEPER_INPUT = keys, stick"):
        choices = Choices(KEYS)
        choices.read_bytes(data + secret)
        assert all(
            problem.isascii() and "hunter" not in problem.lower() for problem in choices.problems
        )


def test_records_decode_to_what_was_stored_or_to_nothing():
    for data in mutants(RECORDS):
        for key, value in Scan(data).items.items():
            assert bytes((key, *len(value).to_bytes(2, "little"))) + value in RECORDS
        assert Stats(data).pack().startswith(data)


@pytest.mark.parametrize(
    ("reader", "sample"),
    [
        (lambda data: saved_game.unpack(data).game, Scan(RECORDS).items[SAVED_GAME]),
        (lambda data: board_files.from_mbf(data).game(), bytes((5, 3, 0, 2, 1, 0, 4, 2))),
        (lambda data: board_files.from_game_id(data.decode("latin-1")).game(), b"5x3n2:3,1,m4002"),
        (lambda data: codes.decode(data.decode("latin-1"))[0], b"1100-0000-JZJ"),
    ],
    ids=["saved game", "mbf", "game ID", "code"],
)
def test_a_board_is_whole_or_refused_with_a_cause(reader, sample):
    for data in mutants(sample):
        try:
            game = reader(data)
        except ValueError as error:
            assert str(error)
        else:
            assert len(game.cells) == game.rows * game.cols > game.mines


def test_no_stream_crashes_a_watcher_or_reaches_its_terminal(no_pixels):
    lines, rng, sent = (
        (SAMPLES / "recording-1.jsonl").read_bytes().splitlines(),
        random.Random(6),
        [],
    )
    terminal = SimpleNamespace(
        is_console=True, connected=True, rows=24, columns=80, write=sent.append
    )
    views = [terminal_view(terminal, Traits(), True)]
    views.append(terminal_view(SimpleNamespace(**vars(terminal) | {"write": len}), Traits(), False))
    displayio.displays.clear()
    views.append(preview(complete({}, places.assets()), Traits())[1])
    watched = Watched()
    watched.tell("Waiting")
    for data in mutants(*lines):
        odd = json.loads(rng.choice(lines))
        odd[rng.choice(list(odd))] = rng.choice(ODD_VALUES)
        for line in (data, json.dumps(odd).encode(), rng.choice(lines)):
            watched.apply(parse(line))
            for view in views:
                view.update(watched, 0)
            watched.screen.changed = []
        assert "".join(sent).replace("\n", "").isprintable()
        sent.clear()

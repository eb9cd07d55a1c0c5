"""`minesweeper backup` and `restore`."""

import json
import random
import shutil
import zipfile
from pathlib import Path

import pytest
from command import run
from listed import games, keys_to, play, unpack_the_released_folder
from released import SAMPLES
from replay_files import keep_as_released, refusal

from minesweeper.host import places
from minesweeper.host.backup import archive
from minesweeper.host.cli import main
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.shared_scores import SharedScores
from minesweeper.host.games import kept_games
from minesweeper.records.book import RecordBook
from minesweeper.records.history import History

INDEX = "minesweeper-backup.json"


@pytest.fixture
def move_to(monkeypatch, tmp_path):
    return lambda computer: monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / computer))


def book():
    return RecordBook(FileStore(places.records_file()))


def score():
    stats = book().stats(0, 1)
    return stats.won, stats.played, len(History(stats).best)


def folder():
    paths = places.records_file().parent.rglob("*")
    return {path: path.read_bytes() for path in paths if path.is_file() and "lock" not in path.name}


def back_up(name="a.zip"):
    assert main(["backup", name]) == 0


def restore(name="a.zip"):
    """Twice, which must be the same as once."""
    assert main(["restore", name]) == 0
    once = folder()
    assert main(["restore", name]) == 0 and folder() == once


def rezipped(change, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(SAMPLES / "backup-1.zip") as source:
        members = {name: source.read(name) for name in source.namelist()}
    index = members[INDEX] = json.loads(members[INDEX])
    change(members, index)
    with zipfile.ZipFile("a.zip", "w", method) as target:
        for name, data in members.items():
            target.writestr(name, json.dumps(data) if data is index else data)


def test_everything_moves_to_a_new_computer(move_to, capsys):
    unpack_the_released_folder()
    play("abandoned", seed=11)
    kept_games.kept()[0].rename(places.games_folder() / "my best.game")
    places.window_file().write_text("640x480\n")
    back_up()
    before = games("--all"), run().stdout, book().stats(0, 1).pack()
    move_to("new")
    restore()
    assert (games("--all"), run().stdout, book().stats(0, 1).pack()) == before
    assert (places.games_folder() / "my best.game").exists() and places.window_file().exists()
    assert len(book().saves()) == len(list(places.saved_logs_folder().iterdir())) == 3
    assert capsys.readouterr().out.splitlines() == [
        "Backed up the records and 3 games to a.zip.",
        "Restored the records and 3 games.",
        "Restored the records and 0 games. This computer already had 3 games.",
    ]


def test_two_computers_add_up_and_a_game_that_both_have_counts_once(move_to):
    unpack_the_released_folder()  # Three of its four games have no row.
    back_up()
    move_to("b")
    play("won", seed=1)
    restore()
    assert score() == (2, 5, 2) and [game["id"] for game in games()][-1] == "g1"
    play("lost", seed=2)
    back_up("b.zip")
    move_to("")
    play("won", seed=3)
    restore("b.zip")
    restore()
    assert score() == (3, 7, 3) and len(games()) == 5
    assert all(run("review", game["id"], "--plain").returncode == 0 for game in games()[:2])


def test_a_backup_brings_back_cleared_records_and_deleted_replays():
    play("won")
    back_up()
    restore()
    (records := book()).clear()
    records.write()
    shutil.rmtree(places.games_folder())
    restore()
    assert score() == (1, 1, 1) and [game["replay"] for game in games()] == ["yes"]


def test_records_with_no_history_are_not_doubled_by_their_own_backup():
    places.records_file().parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "records-1-history.bin", places.records_file())
    back_up()
    play("lost")
    before = score()
    restore()
    assert score() == before and before[1] > 1


def test_a_saved_game_that_has_ended_since_does_not_come_back():
    run("--board", "beginner", keys=" ", MINESWEEPER_SEED="7")
    back_up()
    run(keys=keys_to("lost"))
    restore()
    assert book().saves() == [] and score() == (0, 1, 0)


def test_a_saved_game_that_has_ended_on_the_other_computer_goes_from_both(move_to):
    run("--board", "beginner", keys=" ", MINESWEEPER_SEED="7")
    back_up("saved.zip")
    run(keys=keys_to("lost"))
    back_up("ended.zip")
    move_to("b")
    restore("saved.zip")
    assert len(book().saves()) == 1
    restore("ended.zip")
    assert book().saves() == [] and score() == (0, 1, 0)
    back_up("b.zip")
    move_to("")
    restore("b.zip")
    assert book().saves() == [] and score() == (0, 1, 0)


@pytest.mark.parametrize("is_swapped", [False, True])
@pytest.mark.parametrize(("seed", "is_ranked"), [(7, False), (8, True)])
def test_a_save_that_may_have_ended_with_no_replay_left_sets_no_best_time(
    move_to, is_swapped, seed, is_ranked
):
    run("--board", "beginner", keys=" ", MINESWEEPER_SEED="7")
    back_up("saved.zip")
    move_to("b")
    play("won", seed)
    shutil.rmtree(places.games_folder())
    back_up("ended.zip")
    move_to("" if is_swapped else "b")
    restore("ended.zip" if is_swapped else "saved.zip")
    shown = run(keys=" ").stdout
    assert "Mines 10" in shown and ("no best time" not in shown) == is_ranked


def test_games_since_the_records_were_cleared_survive_the_same_restore_again(move_to):
    play("won", seed=1)
    play("lost", seed=2)
    back_up()
    move_to("b")
    restore()
    scores = SharedScores(book(), [])
    scores.file = scores.book.store
    scores.clear()
    scores.write()
    play("lost", seed=3)
    assert score() == (0, 1, 0)
    restore()
    assert score() == (1, 3, 1)


def test_an_added_level_keeps_its_records_under_another_number(move_to):
    def win(name, levels):
        run("--board", name, keys="\r", MINESWEEPER_LEVELS=levels, MINESWEEPER_NO_GUESS="0")

    win("two", "Two 2x1/1")
    win("two", "Two 2x1/1")
    back_up()
    move_to("b")
    win("three", "Three 3x1/2")
    restore()
    win("two", "Two 2x1/1, Three 3x1/2")
    assert [book().stats(level, 0).won for level in (9, 10)] == [3, 1]


@pytest.mark.parametrize("shared", [0, 1])
def test_two_wins_in_the_same_time_are_both_among_the_best(shared):
    for seed in range(shared + 1):
        play("won", seed=seed + 1)
    back_up()
    backup = archive.unpack(Path("a.zip").read_bytes())
    last = backup.rows.pop()
    backup.rows.append(last._replace(ended=last.ended + 60))  # Which makes it another game.
    Path("a.zip").write_bytes(archive.pack(backup))
    restore()
    times = [max(2, row.ms) for row in (*backup.rows, last)]
    assert [ms for ms, _ in History(book().stats(0, 1)).best] == sorted(times)


def test_a_restore_that_the_disk_cuts_short_is_finished_by_the_next(move_to, monkeypatch, capsys):
    play("won")
    back_up()
    move_to("b")
    play("lost", seed=2)
    lock = places.history_file().with_suffix(".lock")
    lock.unlink(missing_ok=True)
    lock.mkdir()
    assert main(["restore", "a.zip"]) == 1 and "restore again" in capsys.readouterr().err
    lock.rmdir()
    restore()
    assert score() == (1, 2, 1) and len(games()) == 2


def test_the_sample_opens_even_if_a_mac_has_zipped_it_again():
    def in_a_folder(members, index):
        for name in list(members):
            members["a/" + name] = members.pop(name)
        members.update({"a/": b"", "a/.DS_Store": b"x", "__MACOSX/a/._records.bin": b"x"})

    rezipped(in_a_folder)
    restore()
    assert score() == (1, 4, 1) and len(games()) == 2 and len(book().saves()) == 3


def listed(name, data):
    return lambda members, index: (members.update({name: data}), index["files"].append(name))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda members, index: members.pop(INDEX), "it is not a backup of this game"),
        (lambda members, index: members.pop("records.bin"), "it lacks records.bin"),
        (lambda members, index: members.update({"../x": b""}), "it should not hold ../x"),
        (listed("../x.game", b""), "it holds ../x.game, which is no part"),
        (listed("saved/../../x", b""), "which is no part"),
        (listed("records.bin", b"noise"), "its records are damaged"),
        (listed("games/000001.game", b"noise"), "is not its game's replay"),
        (listed("games/000001.game", bytes(9 << 20)), "games/000001.game is too large"),
        (lambda members, index: index.update(version=2), "from a newer version"),
        (lambda members, index: index.update(games=[[1, 2]]), "its index is wrong"),
        (lambda members, index: index["games"][0].__setitem__(3, 4), "its index is wrong"),
        (lambda members, index: members.update({INDEX: "[" * 99_999}), "it is damaged"),
    ],
)
def test_a_bad_backup_is_refused_with_nothing_changed(capsys, change, words):
    keep_as_released(1)
    rezipped(change)
    assert words in refusal(capsys, "restore", "a.zip")


def test_a_zip_that_would_unpack_to_too_much_is_refused_unread(capsys, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1 << 20)
    rezipped(listed("window.txt", bytes(2 << 20)))
    assert refusal(capsys, "restore", "a.zip").endswith("it would unpack to over 1 MiB")


def test_a_replays_name_cannot_lead_out_of_its_folder():
    rezipped(lambda members, index: index["games"][0].__setitem__(-2, b"../x.game".hex()))
    restore()
    assert [path.name for path in kept_games.kept()] == ["000001.game", "000002.game"]


def test_any_damage_is_refused_or_changes_nothing_that_is_restored():
    data, rng = (SAMPLES / "backup-1.zip").read_bytes(), random.Random(1)
    whole, refused = archive.unpack(data), 0
    for at in range(len(data)):
        flipped = data[:at] + bytes((data[at] ^ 1 << rng.randrange(8),)) + data[at + 1 :]
        for harmed in (flipped, data[:at]):
            try:
                assert archive.unpack(harmed) == whole
            except ValueError:
                refused += 1
    assert refused > 1.7 * len(data)


def test_other_files_and_places_are_refused(capsys):
    Path("a.zip").write_text("hello")
    assert "exists already" in refusal(capsys, "backup", "a.zip")
    assert "there is no folder" in refusal(capsys, "backup", "nowhere/a.zip")
    assert "it is not a backup of this game" in refusal(capsys, "restore", "a.zip")
    assert "there is no such file" in refusal(capsys, "restore", "b.zip")

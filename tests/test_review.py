"""The review of a game, on every rig."""

import itertools
import json
import math
import os
import pty
import random
import select
import tty

import eyes
import pytest
import rigs
from console import Console
from desk import Desk
from reviews import careless, finish, weighed
from small_board import SmallBoard
from test_spectator import Streaming

from minesweeper import review as findings
from minesweeper.actions import DOWN, FLAG, REVEAL, RIGHT
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.game.pruning import Pruner
from minesweeper.host import kept_games
from minesweeper.host.cli import main
from minesweeper.host.sources import LivePort
from minesweeper.host.stream import Watched
from minesweeper.move_log import MoveLog
from minesweeper.review.guesses import explaining
from minesweeper.review.summary import figures
from minesweeper.review.timeline import Timeline
from minesweeper.run import Run


@pytest.fixture
def lost(desk):
    """An opening, a wrong flag lifted, a forced guess, a long think, a flag, and a mine."""
    desk.give(".*...*.*.")
    moves = [(0, "reveal", 0), (3, "flag", 1000), (3, "flag", 500), (2, "reveal", 2000)]
    for col, button, ms in [*moves, (3, "reveal", 9300), (1, "flag", 700), (5, "reveal", 400)]:
        desk.skip(ms)
        getattr(desk, button)(0, col)
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Review")
    return desk


def row(desk):
    return desk.text[1].replace(" ", "")


def test_the_summary(lost):
    assert lost.page[:8] == [
        "== Review ==",
        "Proved reveals | 33%",
        "Needless guesses | 1",
        "Forced guesses | 1",
        "Survival odds | 0%",
        "Clicks / 3BV | 7/2",
        "",
        "> Step through | 1/7",
    ]


def test_it_steps_forward_and_back(lost):
    lost.choose("Step through")
    seen = [row(lost)]
    for _ in range(8):
        lost.press("right")
        seen.append(row(lost).replace("<", ""))
    assert seen[:4] == ["X________", "1__X_____", "1__X_____", "1_X______"]
    assert seen[-2:] == ["1F1.1X_*_"] * 2 and lost.note == "Lost at 13.9 s"
    lost.press("left", "left")
    assert (row(lost), lost.note) == ("1X1.1____", "6/7: flag at 13.5 s")
    assert lost.status == "Mines 3 :-) Time 13"
    lost.press(*["left"] * 3)
    assert lost.note == "3/7: unflag at 1.5 s"
    lost.press(*["left"] * 9)
    assert row(lost) == seen[0] and lost.note.startswith("Left, right: step.")


def test_it_jumps_between_the_moments_that_matter_and_shows_proof_or_odds(lost):
    moments = [
        "#2 Wrong flag. Nothing proves a mine there: its chance is 29%",
        "#4 A forced guess, at 29% risk",
        "#5 Longest think, 9.3 s. This 1 already touches one mine",
        "#7 Fatal. This 1 needs a mine here",
        "Lost at 13.9 s",
    ]
    lost.choose("Next moment")
    for words in moments:
        assert lost.note == words
        lost.press("down")
    lost.press("up", "up")
    assert (lost.note, row(lost)) == (moments[2], "1g1<X_____")


def test_any_move_can_be_explained(lost):
    lost.choose("Step through")
    lost.press("hint")
    assert lost.note == "#1 The first reveal has nothing to go on"
    lost.press(*["right"] * 5, "flag")
    lost.choose("Explain this move")
    assert lost.note == "#6 This 1 needs a mine here" and "hint" not in lost.lines


def test_it_plays_at_its_own_speed_and_stops(lost):
    lost.choose("Play it back")
    lost.skip(3490)
    assert row(lost) == "1_X______"
    lost.skip(10)
    assert row(lost) == "1_1X_____"
    lost.skip(9290)
    lost.press("reveal")
    lost.skip(60_000)
    assert lost.note.startswith("#5 Longest think")
    lost.press("reveal")
    lost.skip(10_400)
    assert lost.note == "Lost at 13.9 s"


def test_play_goes_on_from_any_position_with_no_record_and_has_a_whole_review(lost):
    lost.choose("Step through")
    lost.press(*["right"] * 4, "flag")
    lost.choose("Play on from here")
    assert (row(lost), lost.status) == ("1_1X_____", "Mines 3 :-) Time 3")
    lost.skip(700)
    for col in (3, 6, 8):
        lost.reveal(0, col)
    lost.skip(700)
    lost.press("reveal")
    assert lost.page[0] == "== You win! ==" and "No best time | retry" in lost.page
    lost.select("Next")
    lost.press("right", "right", "reveal")
    assert "> Step through | 1/7" in lost.page and lost.page[-1] == "Back"


def test_back_leads_to_the_finished_board_and_the_loss_is_counted_once(desk):
    desk.start()
    desk.lose()
    final = desk.text
    desk.press("reveal")
    desk.choose("Review", "Next moment")
    desk.press("flag", "flag")
    assert desk.text == final
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Undo the mine")
    desk.win()
    desk.press("reveal", "flag")
    assert desk.statistics()["Played"] == "1" and desk.lines.count("saved") == 1


def review_after(desk, interlude):
    desk.start()
    desk.skip(5000)
    desk.flag(*desk.covered(mine=True)[-1])
    desk.go(4, 4)
    desk.press("reset")
    desk.choose("Menu")
    interlude()
    desk.choose("Continue")
    desk.skip(700)
    desk.lose()
    desk.press("reveal")
    desk.choose("Review")
    return desk.page


def test_a_trip_to_the_menu_loses_no_move(desk):
    page = review_after(desk, lambda: None)
    assert "> Step through | 1/3" in page and page[-1] == "Back"


def test_after_a_power_cut_it_covers_the_rest_and_says_so(desk):
    page = review_after(desk, desk.boot)
    assert "> Step through | 1/1" in page
    assert " ".join(page[page.index("Back") + 1 :]) == "Covers only the moves from 5 s on."
    desk.choose("Step through")
    assert "".join(desk.text).count("F") == 2 and desk.note.startswith("#1 Longest think")


def test_lifting_a_wrong_flag_from_before_the_log_began_is_no_mistake():
    run = Run(Game.from_layout(1, 5, [(0, 1), (0, 4)]), 3)
    run.game.reveal(0, 0)
    run.game.flag(0, 3)
    MoveLog().take_up(run)
    for _ in range(3):
        finish(run.move("flag", 3))
    lifted, planted = findings.FLAGGING, findings.WRONG_FLAG
    assert list(weighed(run).findings) == [lifted, planted, lifted]


def test_a_full_log_covers_the_first_moves_and_says_so(desk):
    desk.give(".*..*.")
    desk.press("left", "left", "left", "reveal", "right", *["flag"] * 520, "reveal")
    desk.skip(700)
    desk.press("reveal")
    desk.choose("Review")
    assert desk.page[-1] == "Covers only the first 512 moves."
    desk.choose("Next moment")
    assert desk.note == "The last move was at 0.0 s" and row(desk) == "1X____"


def test_the_log_holds_an_expert_game_of_single_reveals_and_every_flag():
    run, _ = careless(1, 24, 20, 99, slips=0, capacity=len(MoveLog().cells))
    assert run.game.state == "won" and not run.log.overflowed
    assert len(MoveLog().cells) >= 24 * 20 + 32


def test_times_never_drift_even_past_the_longest_gap():
    log = MoveLog()
    for ms in (19, 38, 57, 400_057):
        log.add(0, False, ms)
    log.add(0, True, 400_999)
    assert [log.ms_after(moves) for moves in (1, 2, 3, 4, 5)] == [10, 30, 50, 327_720, 400_990]


@pytest.mark.parametrize("seed", range(25))
def test_every_position_is_as_it_was_and_every_finding_is_the_judges(seed):
    run, positions = careless(seed, 8, 10, 14)
    review = weighed(run)
    timeline, survival = review.timeline, 1.0
    assert timeline.game_at(timeline.length).cells == run.game.cells
    for move, cells in enumerate(positions):
        game, finding = timeline.game_at(move), review.findings[move]
        assert game.mines_left == 14 - sum(bool(cell & FLAGGED) for cell in cells)
        assert [cell & 0x60 for cell in game.cells] == [cell & 0x60 for cell in cells]
        if timeline.kind_of(move) == "flag":
            is_wrong = not game.cells[run.log.cells[move]] & (MINE | FLAGGED)
            assert finding == (findings.WRONG_FLAG if is_wrong else findings.FLAGGING)
        elif game.state == "ready":
            assert finding == findings.OPENING
        else:
            verdicts = [game.judge(*divmod(cell, 10)) for cell in timeline.targets(move)]
            assert (finding == findings.PROVED) == all(each.kind == "safe" for each in verdicts)
            if timeline.kind_of(move) == "reveal" and finding != findings.PROVED:
                is_needless = verdicts[0].kind != "forced guess" and not verdicts[0].toss_up
                assert (finding != findings.FORCED) == is_needless
            survival *= 1 - max(each.risk for each in verdicts)
    assert review.survival <= survival + 1e-4


def chance_of_surviving(game, targets):
    """By trying every way that the mines could lie."""
    covered = [index for index, cell in enumerate(game.cells) if not cell & REVEALED]
    numbers = [
        ({index + step for step in game.grid.steps(index)}, cell & COUNT)
        for index, cell in enumerate(game.cells)
        if cell & REVEALED
    ]
    ways = [
        mines
        for mines in map(set, itertools.combinations(covered, game.mines))
        if all(len(near & mines) == count for near, count in numbers)
    ]
    return sum(not mines & set(targets) for mines in ways) / len(ways)


def test_the_survival_odds_are_exact_even_for_chords_on_unproved_flags():
    risky_chords = 0
    for seed in range(60):
        rng = random.Random(seed)
        *mines, first, second = (divmod(cell, 4) for cell in rng.sample(range(16), 6))
        run = Run(Game.from_layout(4, 4, mines), 3)
        run.game.reveal(*first)
        run.game.reveal(*second)
        cells = run.game.cells
        moves = [(cell, True, 0) for cell in range(16) if cells[cell] & MINE and rng.random() < 0.9]
        moves += [(cell, False, 0) for cell in range(16) if cells[cell] & REVEALED]
        moves += [(cell, False, 0) for cell in rng.sample(range(16), 16)]
        review = weighed(kept_games.played(run, moves))
        timeline, chances = review.timeline, []
        for move in range(timeline.length):
            if timeline.kind_of(move) != "flag":
                chances.append(chance_of_surviving(timeline.game_at(move), timeline.targets(move)))
                risky_chords += len(timeline.targets(move)) > 1 and 0 < chances[-1] < 1
        assert review.survival == pytest.approx(math.prod(chances), abs=1e-4)
    assert risky_chords > 10


def test_a_guess_that_cannot_be_counted_is_undecided_and_leaves_a_bound(monkeypatch):
    game = Game.from_layout(2, 4, [(0, 1), (1, 3)])
    run = kept_games.played(Run(game, 3), [(0, False, 0), (4, False, 0)])
    exact = dict(figures(weighed(run)))
    monkeypatch.setattr("minesweeper.game.odds.WORK_LIMIT", 0)
    rough = dict(figures(weighed(run)))
    assert "Undecided" not in exact and exact["Survival odds"] == "67%"
    assert (rough["Undecided"], rough["Survival odds"]) == ("1", "<100%")


def test_the_summary_spends_nothing_on_proofs_that_it_does_not_show(monkeypatch):
    runs = [careless(seed, 8, 8, 16, slips=0)[0] for seed in range(12)]
    pruned, prune = [], Pruner.prune
    monkeypatch.setattr(Pruner, "prune", lambda *given: pruned.append(1) or prune(*given))
    reviews = [weighed(run) for run in runs]
    assert not pruned
    for review in reviews:
        for move in range(review.weighed):
            if review.findings[move] == findings.NEEDLESS and not pruned:
                finish(explaining(review, move, review.timeline.game_at(move)))
    assert pruned


def test_tracing_can_be_cut_short_and_begun_again():
    run, _ = careless(3)
    whole, cut = Timeline(run), Timeline(run)
    finish(itertools.islice(cut.tracing(), 9))
    finish(cut.tracing())
    finish(whole.tracing())
    assert cut.opened == whole.opened


def test_input_is_live_and_progress_shows_while_the_summary_is_worked_out(build):
    desk = build(Desk).boot()
    desk.app.context.navigator.go(lambda: review_of(desk, careless(1, 16, 16, 40, slips=0)[0]))
    desk.app._clock = itertools.count(0, 5).__next__  # So that each pass has a slice of the work.
    pages = []
    with desk.powered():
        for turn in itertools.count():
            if turn == 20:
                desk.circuit.uarts["GP0"].typed += b"s"
            busy = desk.app.step()
            pages += desk.circuit.uarts["GP0"].drain().decode().split("== Review ==")[1:]
            if not busy:
                break
    pages = [" ".join(page.split()) for page in pages]
    assert "Proved reveals ... " in pages[0] and "Working 0% > Step through" in pages[0]
    assert "Working 0% Step through" in pages[1] and "> Next moment" in pages[1]
    assert any("Working 50%" in page for page in pages)
    assert "Working" not in pages[-1] and "..." not in pages[-1]


def review_of(console, run):
    from minesweeper.screens.looking_back import LookingBack

    return LookingBack(console.app.context, run)


def open_review(console):
    console.press("reset" if console.app.context.traits.arcade else "reveal")
    if ("Review", "") in console.screen.rows:
        console.choose("Review")
    else:
        console.select("Next")
        console.press("right", "right", "reveal")


@pytest.mark.parametrize("rig", [Console, rigs.Handheld, rigs.Oled, rigs.Matrix, rigs.Terminal])
def test_every_rig_reviews_a_game_by_its_own_controls(build, rig):
    console = build(rig, INPUT="buttons" if rig is rigs.Oled else None).boot()
    if console.screen.passing:
        console.press("reveal")
    console.choose(console.screen.rows[0][0])
    console.press("reveal")
    opened = bytes(console.screen.cells)
    console.lose()
    open_review(console)
    console.choose("Next moment")
    assert console.screen.cells == opened and "Fatal. " in console.screen.note
    if rig is rigs.Matrix:
        assert console.lines[-1] == console.screen.note
    else:
        assert console.shows("#2 Longest think")
    if rig is Console:
        console.press("left")
        assert console.tiles() == ["_" * 9] * 9


def test_a_finger_steps_on_with_a_tap_and_back_with_a_long_press(build):
    portal = build(rigs.PyPortal).boot()
    with portal.powered():
        portal.app.navigator.go(lambda: review_of(portal, careless(5, slips=0)[0]))
    portal.wait(100)
    portal.choose("Step through")
    assert portal.shows("Tap: step on.")
    for ms, words in ((60, "2/"), (60, "3/"), (800, "2/")):
        portal.touch(160, 150, ms)
        assert portal.shows(words) or portal.shows("#" + words[0])
    portal.touch(160, 10)
    assert portal.shows("Proved reveals")


def test_a_small_board_reviews_without_the_code_of_play(build):
    board = build(SmallBoard)
    board.heap = 126_000

    def script():
        yield from board.choosing("Beginner")
        yield REVEAL
        yield from board.opening(*board.covered(mine=True)[0])
        yield from (RIGHT, REVEAL)
        yield from board.choosing("Review")
        assert board.shows("Needless guesses") and "screens.play" not in board.loaded()
        yield from (REVEAL, DOWN)
        assert board.shows("#2 Longest think") and eyes.face(board.picture()) != "dead"
        yield FLAG
        yield from board.choosing("Play on from here")
        assert board.tiles() == board.true_tiles() and "review" not in board.loaded()

    board.run(script())
    assert board.lines[-1] == "stopped" and "low memory" not in board.lines


def test_the_stream_tells_a_games_moves_only_once_it_is_over(build, tmp_path, capsys):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start()
    console.flag(*console.covered(mine=True)[-1])
    console.go(4, 4)
    console.press("reset", "flag")
    console.wait(400)
    assert b'"game"' not in console.stream and b"hex" not in console.stream
    console.lose()
    cells = bytes(console.screen.cells)
    console.press("reset", "reveal")
    console.win()
    games = [kept_games.unpack(data) for data in kept_games.in_recording(console.stream)]
    assert [run.game.state for run in games] == ["lost", "won"] and games[0].game.cells == cells
    assert max(map(len, console.stream.splitlines())) < 600
    lines = [json.dumps(json.loads(line) | {"t": 0}) for line in console.stream.splitlines()]
    (tmp_path / "evening").write_text("\n".join(lines))
    for number, words in (([], ": won in "), (["--game", "1"], ": lost in ")):
        assert main(["review", str(tmp_path / "evening"), "--plain", *number]) == 0
        assert words in capsys.readouterr().out.splitlines()[0]


def test_a_game_that_is_recorded_from_a_port_can_be_reviewed(build, tmp_path, capsys):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start()
    console.win()
    board, device = pty.openpty()
    tty.setraw(device)
    with (tmp_path / "evening").open("w") as recording:
        port, watched = LivePort(os.ttyname(device), recording), Watched()
        port.pump(watched, 0)
        for line in console.stream.splitlines(keepends=True):
            os.write(board, line)
            while select.select([device], [], [], 0.005)[0]:
                port.pump(watched, 1)
    os.close(board)
    os.close(device)
    assert main(["review", str(tmp_path / "evening"), "--plain"]) == 0
    assert ": won in " in capsys.readouterr().out.splitlines()[0]


def test_a_slow_watcher_never_gets_the_next_games_moves(build):
    console = build(Streaming, SPECTATOR=1).boot()
    console.start("Expert")
    console.reading = False
    console.lose()
    console.press("reset", "reveal")
    console.reading = True
    assert console.in_step() and not kept_games.in_recording(console.stream)

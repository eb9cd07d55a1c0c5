"""What the menu and the options tell someone who has never played."""

import eyes
import pytest
import rigs
from console import Console
from stories import at_menu, finish
from touchscreen import ALONE, Touched

from minesweeper.play.option_table import GRADE, SWITCHES
from minesweeper.records import LESSONS_DONE
from minesweeper.report import wrap

POINTER = "New? See How to play"


@pytest.mark.parametrize("rig", [Console, rigs.PyPortal, rigs.Handheld, rigs.Oled, rigs.Terminal])
def test_the_menu_points_to_the_lessons_until_one_is_done_and_no_row_moves(build, rig):
    def places():
        if rig is rigs.Terminal:
            return [line[:14] for line in console.text()[2:13]]
        return [eyes.find_text(console.picture(), label) for label, _ in console.screen.rows[:7]]

    console = at_menu(build(rig))
    before = places()
    pointer = "< start here" if rig is Console else POINTER
    assert console.shows(pointer)
    with console.powered():
        console.app.context.options.remember(LESSONS_DONE, 1, urgent=True)
    console.wait(30)
    assert not at_menu(console).shows(pointer) and places() == before


def test_a_game_ends_the_pointing_but_a_changed_option_does_not(desk):
    desk.choose("Options", "Jump")
    assert "How to play | < start here" in desk.boot().page
    desk.start()
    desk.press("reset")
    assert "How to play" in desk.boot().page
    desk.choose("Continue")
    desk.skip(500)
    desk.lose()
    assert "How to play" in desk.boot().page


@pytest.mark.parametrize(
    ("rig", "sizes"),
    [
        (Console, ["9x9, 10 mines", "16x16, 40 mines", "20x24, 99 mines", "30x16, usual Expert"]),
        (rigs.Handheld, ["9x9", "16x16", "20x24", "30x16"]),
        (rigs.Oled, ["9x9", "16x16", "20x24", "30x16"]),
    ],
)
def test_each_level_has_its_size_and_standard_is_called_expert(build, rig, sizes):
    console = at_menu(build(rig))
    for level, size in zip(("Beginner", "Intermediate", "Expert", "Standard"), sizes):
        console.select(level)
        assert console.shows(level) and console.shows(size)
        assert console.shows("Expert elsewhere" if rig is rigs.Oled else "in other programs") == (
            level == "Standard"
        )


def test_a_long_best_time_shortens_the_size_and_not_the_name(desk):
    finish(desk, 250_000, level="Intermediate")
    desk.app.context.traits.columns = 28
    desk.press("flag")
    assert "> Intermediate | best 250.00" in desk.page


def test_no_grade_has_a_levels_name(desk):
    desk.choose("Options")
    desk.select("Logic")
    seen = [desk.press("right") or desk.page[8] for _ in range(3)]
    assert seen == [f"> Logic | < {grade} >" for grade in ("tricky", "gentle", "normal")]


@pytest.mark.parametrize("rig", [Console, rigs.Handheld, rigs.Oled, rigs.Terminal])
def test_each_option_says_what_it_does(build, rig):
    console = at_menu(build(rig))
    console.choose("Options")
    for option in (row for row in (*SWITCHES, GRADE) if row.key not in ("MUTE", "ZOOM")):
        console.select(option.label)
        for line in wrap(option.description, console.app.context.traits.columns):
            assert console.shows(option.label[:13]) and console.shows(line)
            console.skip(1500 * (rig is rigs.Oled))


@pytest.mark.parametrize("speaker", [None, "PIEZO_PIN", "VOICE_PIN"])
def test_mute_is_offered_only_with_a_speaker(build, speaker):
    console = build(**{speaker: "GP0"} if speaker else {}).boot()
    console.choose("Options")
    assert console.shows("Dark theme") and console.shows("Mute") == bool(speaker)


def test_the_matrix_scrolls_it_after_the_option(build):
    console = build(rigs.Matrix).boot()
    console.choose("Options", "Dark theme")
    assert console.screen.rows[console.screen.selected] == (
        "Dark theme",
        "< on  > Uses dark colours, for a dim room",
    )


def test_a_finger_reads_an_option_with_one_tap_and_changes_it_with_another(build):
    console = build(Touched, **ALONE, PIEZO_PIN="GP2").boot()
    console.choose("Options", "Mute")
    assert console.shows("Switches all sound off") and not console.app.option("MUTE")
    console.choose("Mute")
    assert console.app.option("MUTE")
    console.touch(216, eyes.find_text(console.picture(), "Jump")[1] + 4)  # On its arrow.
    assert console.app.option("JUMP")
    console.choose("Logic")
    assert console.shows("How hard the boards") and console.shows("< normal >")

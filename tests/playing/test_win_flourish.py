"""The moment of a win."""


def test_a_win_is_saved_before_its_flourish_and_shows_its_time(console):
    frames = []
    console.start()
    console.observe = lambda: (
        console.screen.state == "won"
        and frames.append(("".join(console.tiles()).count("G"), "saved" in console.lines))
    )
    console.win()
    golden = [saved for count, saved in frames if count]
    assert len(golden) > 20 and all(golden) and console.tiles() == console.true_tiles()
    assert console.shows(f"You win in {console.screen.run.ms // 10 / 100:.2f} s! New best!")


def test_a_new_game_cuts_the_flourish_short(console):
    console.start()
    while safe := console.covered(mine=False):
        console.reveal(*safe[0])
    console.wait(200)
    assert "G" in "".join(console.tiles())
    console.press("reset")
    assert console.tiles() == ["_" * 9] * 9

"""Board codes: what they hold, and which are refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from released import BOARDS

from minesweeper.game import Game, codes


@given(
    st.integers(1, 255), st.integers(1, 255), st.integers(0, 2**32 - 1), st.booleans(), st.data()
)
def test_a_code_holds_its_whole_board(rows, cols, seed, no_guess, data):
    game = Game(rows, cols, data.draw(st.integers(0, rows * cols - 1)), seed, no_guess)
    game.first = data.draw(st.integers(0, rows * cols - 1))
    typed = " " + codes.encode(game).lower().replace("-", " ").replace("0", "o").replace("1", "l")
    back, first = codes.decode(typed)
    assert (back.rows, back.cols, back.mines, back.seed) == (rows, cols, game.mines, seed)
    assert (back.no_guess, first) == (no_guess, game.first)


@pytest.mark.parametrize("sample", BOARDS, ids=lambda sample: sample["code"])
def test_any_one_slip_in_a_code_is_caught(sample):
    code = sample["code"].replace("-", "")
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + other + code[at + 1 :] for other in [*codes.ALPHABET, ""]}
        slips |= {code[:at], code[:at] + code[at : at + 2][::-1] + code[at + 2 :]}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="code|must be"):
            codes.decode(slip)


def test_a_code_from_a_newer_generator_or_too_large_for_the_rig_is_refused():
    digits = [2] + [0] * 9
    newer = "".join(codes.ALPHABET[digit] for digit in [*digits, codes._check_digit(digits)])
    with pytest.raises(ValueError, match="newer version"):
        codes.decode(newer)
    with pytest.raises(ValueError, match="too large"):
        codes.decode(BOARDS[0]["code"], max_cells=80)


def test_a_code_may_fill_the_rig_exactly_and_a_size_that_is_not_known_yet_is_newer():
    assert codes.decode("1100-0000-JZJ", max_cells=81)[1] == 40
    digits = [1, 7 << 1] + [0] * 8
    with pytest.raises(ValueError, match="newer version"):
        codes.decode("".join(codes.ALPHABET[d] for d in [*digits, codes._check_digit(digits)]))

"""The endless line's vote, and what follows from it."""

import pytest

from puzzles.hats.games.endless import LONGEST_NOISE, STAND_INS, EndlessLine
from puzzles.hats.games.endless_game import Endless, EndlessSettings
from tests.seeds import numbered

GAME, SEED = Endless(), numbered(1)


@pytest.mark.parametrize(("votes", "choice"), [("C", "C"), ("CB", "B"), ("ACC", "C")])
def test_only_people_vote_and_a_tie_goes_to_the_earlier_letter(votes, choice):
    state = GAME.start(EndlessSettings(), [True] * 3 + [False] * len(votes), SEED)
    for seat, vote in enumerate(votes, 3):
        assert GAME.view(state, seat).window is None
        state = GAME.apply(state, seat, vote, SEED)
    assert GAME.view(state, None).choice == choice
    assert GAME.turn(state).round == 1


def test_every_seat_is_past_the_noise_and_past_every_choice():
    for number in range(20):
        state = GAME.start(EndlessSettings(), [False] * 12, numbered(number))
        assert min(state.places) > max(LONGEST_NOISE, *map(len, STAND_INS.values()))


def test_the_choice_changes_who_is_wrong_but_only_near_the_start():
    line = EndlessLine((1, 1, 0), (0, 1))
    wrong = [line.wrong_seats(choice) for choice in STAND_INS]
    assert wrong == [[2, 3], [1, 2], [3, 4, 6, 8]]

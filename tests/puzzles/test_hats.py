from dataclasses import replace

import pytest

from puzzles.chance import Draws
from puzzles.game import Outcome
from puzzles.hats.colours import COLOURS
from puzzles.hats.game import Hats, HatState
from tests.reference import WORKED, hats_oracle
from tests.seeds import numbered

GAME, SEED = Hats(), numbered(1)


def played(hats, colours, slips=None):
    state = HatState(colours, tuple(hats))
    for seat in range(len(hats)):
        move = (slips or {}).get(seat) or GAME.bot_move(GAME.view(state, seat), Draws(SEED, "bot"))
        state = GAME.apply(state, seat, move, SEED)
    return state


@pytest.mark.parametrize("case", WORKED["shout"])
def test_bots_give_the_worked_answers(case):
    state = played(["BWRG".index(hat) for hat in case["hats"]], case["colours"])
    assert "".join(COLOURS[call][0].upper() for call in state.calls) == case["answers"]


@pytest.mark.parametrize(("seats", "colours"), [(2, 8), (6, 2), (4, 3), (3, 5)])
def test_the_plan_frees_all_but_seat_one_on_every_deal(seats, colours):
    for deal in hats_oracle.all_deals(seats, colours):
        state = played(deal, colours)
        assert state.calls[1:] == deal[1:]
        assert set(GAME.outcomes(state)) == {Outcome.WIN}


def test_the_reveal_tells_a_slip_from_being_misled():
    state = played([0, 1, 1, 0, 0], 2, slips={1: "black"})
    reveal = GAME.view(state, None).reveal
    assert (reveal.slipped, reveal.wrong, reveal.won) == ((1,), (1, 2), False)


def test_a_view_is_the_same_whatever_the_hidden_hats():
    state = HatState(3, (0, 1, 2, 0), calls=(1,))
    assert GAME.view(state, 1) == GAME.view(replace(state, hats=(2, 2, 2, 0)), 1)
    assert GAME.view(state, 1) != GAME.view(replace(state, hats=(0, 1, 2, 1)), 1)
    assert GAME.view(state, None) == GAME.view(replace(state, hats=(1, 2, 0, 1)), None)


def test_a_lone_player_gets_any_seat_but_the_first():
    is_bot = [False, True, True, True, True]
    seats = {GAME.seat_order(is_bot, Draws(numbered(n), "seats")).index(0) for n in range(60)}
    assert seats == {1, 2, 3, 4}

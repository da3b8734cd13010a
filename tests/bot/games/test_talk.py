"""The live table for logicians."""

from dataclasses import replace
from math import inf

import pytest

from bot.features.table.screens import frame
from bot.games.hats.commands import TALK
from puzzles.chance import Draws
from puzzles.game import Outcome
from puzzles.hats.catalogue import fresh_talks
from puzzles.hats.games.talk import UNSURE, Talk, TalkSettings, dealt
from puzzles.hats.knowledge import talking
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.text import stored
from puzzles.hats.text.validating import read
from tests.bot.games.test_secrets import SPECTATOR, moved, received, started
from tests.seeds import numbered

GAME = Talk()
LINE = "seats: 3\nbag: 3 black, 2 white\nsees: line\ntalk: in turn"
MUDDY = "seats: 3\nhats: black, white\ngiven: count(hats, black) >= 1\ntalk: at once"
NEIGHBOURS = "seats: 2\nhats: 1..8\ngiven: max(hats) - min(hats) == 1\ntalk: in turn"
TOLD = "seats: 3\nhats: 1..3\nsees: line\n3 is told sum(hats)\ntalk: in turn"


def table_with(text, hats):
    table = started(GAME, TalkSettings(text=text), people=len(hats))
    return replace(table, state=dealt(text, hats))


@pytest.mark.parametrize("text", [LINE, MUDDY, NEIGHBOURS, TOLD])
def test_bots_win_from_their_views_and_name_their_hats_when_the_engine_says(text):
    puzzle = read(text)
    knowledge = Knowledge(puzzle.rules)
    every = talking.on_every_deal(knowledge, in_turn=puzzle.outline.in_turn, most_work=inf)
    for place, deal in enumerate(knowledge.deck):
        state = dealt(text, deal)
        while turn := GAME.turn(state):
            seat = turn.waiting[-1]
            move = GAME.bot_move(GAME.view(state, seat), Draws("", ""))
            state = GAME.apply(state, seat, move, "")
        assert set(GAME.outcomes(state)) == {Outcome.WIN}
        named = {said.seat: said.round for said in state.script if said.hat is not None}
        rounds = talking.first_rounds(puzzle, deal)
        assert [named.get(seat) for seat in range(len(deal))] == rounds
        assert every[:, place].tolist() == [number or 0 for number in rounds]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_fresh_settings_vary_and_someone_usually_learns_by_listening(seats):
    states = [GAME.start(TalkSettings(), [False] * seats, numbered(n)) for n in range(40)]
    assert len({state.text for state in states}) >= 10
    learnt = 0
    for state in states:
        knowledge = Knowledge(stored.read(state.text).rules)
        assert len(knowledge.deck) <= fresh_talks.MOST_DEALS[seats]
        place = knowledge.deck.place_of(state.hats)
        learnt += any(
            said.hat is not None and not knowledge.knows(said.seat, knowledge.every_deal)[place]
            for said in state.script
        )
    assert learnt > 25


def test_a_hat_is_shown_only_to_those_who_see_it_and_the_future_to_nobody():
    one, other = table_with(LINE, (0, 0, 0)), table_with(LINE, (0, 1, 1))
    for seat in (SPECTATOR, 0, 1, 2):
        assert (received(one, seat) != received(other, seat)) is (seat in (0, 1))
    one, other = table_with(TOLD, (1, 1, 1)), table_with(TOLD, (3, 1, 1))
    for seat in (SPECTATOR, 0, 1, 2):
        assert (received(one, seat) != received(other, seat)) is (seat == 2)


@pytest.mark.parametrize("text", [LINE, MUDDY])
def test_a_slip_is_secret_and_a_lucky_guess_loses(text):
    one, other = (moved(table_with(text, (0, 0, 0)), 0, move) for move in (UNSURE, "black"))
    while other.turn:
        for seat in (SPECTATOR, 1, 2):
            assert received(one, seat) == received(other, seat)
        seat = other.turn.waiting[0]
        move = GAME.bot_move(GAME.view(other.state, seat), Draws("", ""))
        one, other = moved(one, seat, move), moved(other, seat, move)
    assert GAME.outcomes(other.state) == (Outcome.LOSS, Outcome.WIN, Outcome.WIN)
    last = frame.panel(TALK, other, -1, "why99")
    assert "Had it been ⚪\xa0white, seat" in last.parts[1]
    slip = frame.panel(TALK, other, -1, "why0").parts[0]
    assert ("a perfect logician" in slip, "but couldn't be sure" in slip) == (True, True)


async def test_a_whole_game_across_a_restart_explains_every_turn(club, alice):
    board = await alice.run("hats play", mode="logic")
    await alice.press("Start")
    await club.restart()
    while "Look" in board.buttons:
        await alice.press("I don't know", await alice.press("Look", board))
    assert "**Alice** (seat 3)" in board.text
    why = await alice.press("Why?", board)
    while "Back" in why.buttons:
        await alice.press("Back", why)
    assert "Turn 1 of" in why.text
    while "Next" in why.buttons:
        await alice.press("Next", why)
        assert "only" in why.text or "no way to be sure" in why.text


@pytest.mark.parametrize(
    "option", [{"colours": 3}, {"deals": 2}, {"dealer": "pattern"}, {"hints": False}, {"seats": 6}]
)
async def test_options_that_do_not_apply_are_refused(alice, option):
    refusal = await alice.run("hats play", mode="logic", **option)
    assert refusal.private
    assert "`mode: logic`" in refusal.text
    assert next(iter(option)) in refusal.text

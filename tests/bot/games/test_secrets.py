"""The same position twice, with one secret changed. Whoever may not know it receives the same."""

from dataclasses import replace

import pytest

from bot.features.table.screens import frame as table_screen
from bot.tables import play
from bot.tables.player import Player
from bot.tables.table import Seat, Table, Timing
from puzzles import PuzzleError
from puzzles.bluff.game import Bluff, BluffSettings
from puzzles.dice.game import RankedDice
from puzzles.duel.ranked import RankedSettings
from puzzles.hats.games.endless_game import Endless, EndlessSettings
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.island.game import IslandGame, IslandSettings
from puzzles.penney.game import RankedPenney
from tests import posed
from tests.bot.screens.test_screens import SCREENS
from tests.seeds import numbered

SPECTATOR = None


def started(game, settings, people, bots=0, seed=1):
    seats = (*(Seat(Player(n, f"P{n}")) for n in range(people)), *[Seat()] * bots)
    return play.advance(
        play.begin(Table(1, 1, 1, game, settings, Timing(), numbered(seed), 0, seats, 0))
    )


def moved(table, seat, move):
    player = table.seats[seat].player
    return play.advance(play.make_move(table, player, 0, round_seen=table.turn.round, move=move))


def after_any_vote(table):
    for seat in getattr(table.state, "voters", ()):
        table = moved(table, seat, "B")
    return table


def changed(table, **secrets):
    return replace(table, state=replace(table.state, **secrets))


def with_entry(values, place, value):
    return (*values[:place], value, *values[place + 1 :])


def received(table, seat):
    """Text, ids and pictures, and who is pinged."""
    screen = SCREENS[table.game.name]
    user_id = -1 if seat is SPECTATOR else table.seats[seat].player.id
    panels = []
    for page in ("", "hint", "why", "bids"):
        try:
            panels.append(table_screen.panel(screen, table, user_id, page))
        except PuzzleError as refusal:
            panels.append(str(refusal))
    return table_screen.board(screen, table), panels, table.awaited


HAT_GAMES = [
    HatSettings("shout", 3, 3),
    HatSettings("whisper", 3),
    HatSettings("whisper", 3, dealer="pattern"),
    HatSettings("pass", 3, deals=2),
    HatSettings("rainbow", 3),
    HatSettings("together", 3),
    HatSettings("majority", 3),
    posed.planned(HatSettings("together", 3), "sum(seen) % 2"),
]


@pytest.mark.parametrize("settings", HAT_GAMES, ids=lambda settings: settings.mode)
def test_a_hat_is_shown_to_exactly_those_who_see_it(settings):
    table = started(Hats(), settings, people=3)
    for seat in [0, 1, 2] * (settings.deals - 1):
        table = moved(table, seat, "black")
    hats = table.state.hats
    other = changed(table, hats=with_entry(hats, 1, int(not hats[1])))
    sees_it = {0} if settings.mode in ("shout", "whisper") else {0, 2}
    for seat in (SPECTATOR, 0, 1, 2):
        assert (received(table, seat) != received(other, seat)) is (seat in sees_it)


@pytest.mark.parametrize(
    ("game", "settings", "moves"),
    [
        *((Hats(), settings, ("black", "white")) for settings in HAT_GAMES[1:]),
        (Endless(), EndlessSettings(), ("black", "white")),
        (IslandGame(), IslandSettings(), ("stay", "blue")),
    ],
)
def test_a_secret_answer_is_shown_to_nobody_else(game, settings, moves):
    table = after_any_vote(started(game, settings, people=3))
    one, other = (moved(table, 0, move) for move in moves)
    for seat in (SPECTATOR, 2):
        assert received(one, seat) == received(other, seat)


@pytest.mark.parametrize("plan", [None, "seat 1: if told is 0 then red else blue\notherwise red"])
def test_what_a_seat_is_told_is_shown_to_it_alone_and_later_deals_to_nobody(plan):
    settings = HatSettings(deals=2, posed=posed.TOLD)
    table = started(Hats(), posed.planned(settings, plan) if plan else settings, people=3)
    table = changed(table, hats=(0, 0, 1), told=((0,), (), ()))
    other_told = changed(table, told=((1,), (), ()))
    other_hat = changed(table, hats=(0, 0, 0))
    other_future = changed(table, to_come=())
    for seat in (SPECTATOR, 0, 1, 2):
        shown = received(table, seat)
        assert (shown != received(other_told, seat)) is (seat == 0)
        assert (shown != received(other_hat, seat)) is (seat == 1)
        assert shown == received(other_future, seat)


def test_an_early_sailing_is_still_secret_the_next_night():
    start = changed(started(IslandGame(), IslandSettings("classic"), people=3), eyes=(0, 0, 0))
    one, other = (moved(moved(moved(start, 0, m), 1, "stay"), 2, "stay") for m in ("stay", "blue"))
    for seat in (SPECTATOR, 0, 1):
        assert (received(one, seat) != received(other, seat)) is (seat == 0)


def test_the_noise_of_an_endless_line_is_shown_to_nobody_and_its_cycle_to_no_spectator():
    table = after_any_vote(started(Endless(), EndlessSettings(), people=3))
    line = replace(table.state.line, noise=(0,) * 12, cycle=(0, 1))
    table = changed(table, line=line)
    other_noise = changed(table, line=replace(line, noise=(1,) * 20))
    other_cycle = changed(table, line=replace(line, cycle=(0, 1, 1)))
    for seat in (SPECTATOR, 0, 2):
        assert received(table, seat) == received(other_noise, seat)
        assert (received(table, seat) == received(other_cycle, seat)) is (seat is SPECTATOR)


@pytest.mark.parametrize("mode", ["classic", "riddle"])
def test_an_islanders_eyes_are_hidden_for_as_long_as_the_departures_agree(mode):
    compared_at = []
    for seed in range(8 if mode == "classic" else 24):
        table = started(IslandGame(), IslandSettings(mode, 4), people=3, bots=1, seed=seed)
        riddle, eyes = table.state.riddle, table.state.eyes
        other_eyes = with_entry(eyes, 0, int(not eyes[0]))
        if not riddle.fits(riddle.counts(other_eyes)):
            continue
        pair = [table, changed(table, eyes=other_eyes)]
        while (
            all(t.turn for t in pair) and len({t.game.view(t.state, None).gone for t in pair}) == 1
        ):
            for seat in (SPECTATOR, 0):
                assert received(pair[0], seat) == received(pair[1], seat)
            compared_at.append(pair[0].state.night)
            for seat in pair[0].turn.waiting:
                pair = [moved(t, seat, "stay") for t in pair]
    assert max(compared_at) >= 2


def test_a_removal_is_not_shown_before_its_day():
    table = started(IslandGame(), IslandSettings("classic", 4), people=3, bots=1)
    table = changed(table, eyes=(0, 0, 0, 0))
    other = changed(table, riddle=replace(table.state.riddle, removal_day=2))
    for seat in (SPECTATOR, 0):
        assert received(table, seat) == received(other, seat)


@pytest.mark.parametrize("game", [RankedPenney(), RankedDice()])
def test_a_board_and_an_opening_are_shown_only_on_ones_own_clock(game):
    one = started(game, RankedSettings(), people=2)
    other = changed(one, legs=started(game, RankedSettings(), people=2, seed=2).state.legs)

    def who_can_tell():
        return [seat for seat in (SPECTATOR, 0, 1) if received(one, seat) != received(other, seat)]

    assert who_can_tell() == []
    one, other = (moved(table, 0, "show") for table in (one, other))
    assert who_can_tell() == [0]
    one, other = (moved(table, 0, table.state.legs[0].board.options[0]) for table in (one, other))
    assert who_can_tell() == []
    one, other = (moved(table, 1, "show") for table in (one, other))
    assert who_can_tell() == [1]


@pytest.mark.parametrize("kind", ["hats", "dice"])
def test_a_hand_in_bluff_is_shown_to_exactly_those_who_see_it(kind):
    table, sees_it = (
        started(Bluff(), BluffSettings(kind), people=3),
        {0, 2} if kind == "hats" else {1},
    )
    for move in ("1 red", "call", "2 blue") if kind == "hats" else ("1 twos", "call", "2 ones"):
        one, other = (
            changed(table, hands=with_entry(table.state.hands, 1, hand))
            for hand in [(0, 0), (1, 2)]
        )
        for seat in (SPECTATOR, 0, 1, 2):
            assert (received(one, seat) != received(other, seat)) is (seat in sees_it)
        table = moved(table, table.turn.waiting[0], move)

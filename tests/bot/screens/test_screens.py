"""Every screen of every game, drawn for the worst names, against Discord's limits."""

import random
from fractions import Fraction

import pytest

from bot.app import screens_of
from bot.delivery.pinger import MENTIONS_IN_A_MESSAGE
from bot.features.help.screens import overview
from bot.features.help.screens import page as door_page
from bot.features.table.screens import frame as table_screen
from bot.features.tour.rules import Step
from bot.features.tour.screens.steps import offer
from bot.screens import numbers, user_text
from bot.screens.host_details import HostDetails
from bot.screens.parts import Picture
from bot.screens.switch import Door
from bot.tables import lobby, play, serialization
from bot.tables.player import Player
from bot.tables.table import Pace, Phase, Seat, Table, Timing
from puzzles import language
from puzzles.game import RankedGame, Sides
from tests import translated
from tests.limits import assert_within_limits
from tests.seeds import numbered
from tests.variants import GROUPS, VARIANTS

SCREENS = screens_of(GROUPS)


def tables_of_a_game(game, settings):
    """A full table, from its lobby to its end. Halfway through, some run out of time."""
    rng = random.Random(1)
    players = [Player(n, "_" * 31 + "א") for n in range(game.seating(settings).most)]
    seats = tuple(map(Seat, players))
    table = Table(
        2**63 - 1, 1, 1, game, settings, Timing(Pace.DAY), numbered(1), 0, seats, due_at=2**31
    )
    yield table
    table = play.advance(lobby.begin(table, 0))
    if table.phase is Phase.PLANNING:
        yield table
        table = play.advance(play.begin(table))
    while turn := table.turn:
        if len(table.moves) % 25 < 3:
            yield table
        seat = turn.waiting[0]
        move = rng.choice(game.moves(game.view(table.state, seat)))
        idle = len(table.moves) % 2 and len(table.moves) > 2 and len(turn.waiting) < 3
        if idle and not isinstance(game, RankedGame):
            table = play.time_out(table, 0)
        else:
            player = table.seats[seat].player
            table = play.make_move(table, player, 0, round_seen=turn.round, move=move)
        table = play.advance(table)
    yield table


def assert_panels_fit(screen, table, components):
    ids = [component.get("custom_id", "") for component in components]
    pages = [custom_id.split(":", 3)[3] for custom_id in ids if ":look:" in custom_id]
    for page in [*pages, "hint"] if pages and table.game.sides is Sides.TEAM else pages:
        viewer = (table.awaited or table.players)[0]
        assert_within_limits(table_screen.panel(screen, table, viewer.id, page))


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_screen_fits_in_its_longest_words(variant, longest):
    game, settings = VARIANTS[variant]
    screen = SCREENS[game.name]
    with language.speaking(longest), translated.blank_pictures():
        assert_within_limits(table_screen.rules(screen, settings))
        for table in tables_of_a_game(game, settings):
            components = assert_within_limits(table_screen.board(screen, table))
            assert_panels_fit(screen, table, components)


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_screen_fits_and_every_board_says_what_to_do(variant):
    game, settings = VARIANTS[variant]
    screen = SCREENS[game.name]
    assert_within_limits(table_screen.rules(screen, settings))
    for table in tables_of_a_game(game, settings):
        assert (
            serialization.decode(serialization.encode(table), {game.name: game}, table.due_at)
            == table
        )
        board = table_screen.board(screen, table)
        components = assert_within_limits(board)
        text = str(components)
        assert any(isinstance(part, Picture) for part in board.parts)
        assert "Rules" in text
        assert (table.seed in text) == ("Rematch" in text) == (table.phase is Phase.FINISHED)
        assert table.phase is Phase.FINISHED or ("👉" in text and f"<t:{table.due_at}:R>" in text)
        assert table.seed not in repr(table)
        assert_panels_fit(screen, table, components)


async def test_help_fits(club):
    games = [screen for screen in SCREENS.values() if screen.listed]
    assert_within_limits(overview(offer(Step.COINS), Door, HostDetails(contact="x" * 200)))
    for door in Door:
        assert_within_limits(
            door_page(door, games, club.env.bot.registry.switches, has_league=True)
        )


def test_the_longest_ping_fits_in_a_message():
    table = next(tables_of_a_game(*VARIANTS["hats, largest"]))
    link = f"https://discord.com/channels/{2**63}/{2**63}/{2**63}"
    assert (
        len(table_screen.ping(SCREENS["hats"], table, [2**63] * MENTIONS_IN_A_MESSAGE, link))
        <= 2000
    )


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(7, 8), "7/8 (87.5%)"),
        (Fraction(1, 2), "1/2 (50%)"),
        (Fraction(123456, 200003), "61.7%"),
        (Fraction(1, 2**20), "under 0.1%"),
        (1 - Fraction(1, 2**20), "over 99.9%"),
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
    ],
)
def test_chances_are_never_rounded_to_certainty(chance, text):
    assert numbers.chance(chance) == text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<@123> <t:0:R>", r"\<\@123\> \<t\:0\:R\>"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("two\nlines\\", "two lines\\\\"),
        ("שלום", "\u2068שלום\u2069"),
        ("\u202eevil", "evil"),
    ],
)
def test_peoples_text_stays_text(typed, shown):
    assert user_text.in_full(user_text.plain(typed)) == shown

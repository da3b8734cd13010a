"""After a crash test: the store against what players saw, and against its own records."""

import json
from collections import Counter, defaultdict

import pytest

from bot.app import screens_of
from bot.delivery import layout
from bot.features.tournament.rules import Tournament
from bot.features.tournament.standings import places
from bot.league import glicko
from bot.league.glicko import Rating
from bot.tables import game_record, serialization
from bot.tables.table import Phase
from puzzles import daily
from puzzles.game import RankedGame
from tests import reference_page
from tests.process.fake_discord import Message

SCREENS = screens_of()
GAMES = {name: screen.game for name, screen in SCREENS.items()}
DAY = 24 * 60 * 60


def is_unsettled(store):
    return store.rows(
        "SELECT id FROM subjects WHERE is_open = 1 UNION SELECT 0 FROM boards WHERE shown < wanted"
    )


async def check(store, fake, confirmed):
    stored = store.rows("SELECT kind, record, finished_at FROM subjects")
    tables = {
        serialization.decode(record, GAMES, None): finished_at
        for kind, record, finished_at in stored
        if kind == "table"
    }
    events = [
        serialization.decode_plain(Tournament, r) for kind, r, _ in stored if kind == "tournament"
    ]
    assert all(table.phase is Phase.FINISHED for table in tables)
    assert all(event.is_finished for event in events)
    check_moves(tables, confirmed)
    strays = check_boards(store, fake, [*tables, *events])
    rated = rated_in_order(tables)
    check_ratings(store, rated)
    return {
        "Games played to their end": len(tables),
        "Tournaments played to their end": len(events),
        "Confirmed moves, each stored once": len(confirmed),
        "Rated matches recomputed": len(rated),
        "Season points recomputed": check_points(store, rated, tables, events),
        "Spare copies of a new board": strays,
    }


def check_moves(tables, confirmed):
    made = Counter(
        (table.id, move.round, table.seats[move.seat].player.id, move.move)
        for table in tables
        for move in table.moves
        if not move.by_bot
    )
    assert [move for move in confirmed if made[move] != 1] == []
    assert len({move[:3] for move in made}) == made.total()
    for table in tables:
        game_record.verify(game_record.export(table), GAMES)


def check_boards(store, fake, subjects):
    """Returns the number of other messages that still show a board."""
    registry = reference_page.unstarted_bot().registry
    message_ids = dict(store.rows("SELECT subject_id, message_id FROM boards"))
    for subject in subjects:
        view, _ = layout.to_view(registry.content_of(subject).draw(), pictures=True)
        wanted = Message(0, None, components=view.to_components())
        shown = fake.channels[subject.channel_id][message_ids[subject.id]]
        assert (shown.text, shown.buttons, shown.alt) == (wanted.text, wanted.buttons, wanted.alt)
    messages = [message for channel in fake.channels.values() for message in channel.values()]
    return sum("Rules" in message.buttons for message in messages) - len(subjects)


def rated_in_order(tables):
    """Matches that end in the same second are ordered by each player's count of matches."""
    ranked = [table for table in tables if isinstance(table.game, RankedGame)]
    meetings = defaultdict(list)
    for table in ranked:
        meetings[frozenset(table.players), tables[table] // DAY].append(table.unrated is None)
    assert all(sum(rated) == min(len(rated), 3) for rated in meetings.values())
    left, played, order = [table for table in ranked if not table.unrated], Counter(), []
    while left:
        table = next(
            table
            for table in left
            if all(c.matches == played[_key(table, c.seat)] + 1 for c in table.rating_changes)
        )
        played.update(_key(table, change.seat) for change in table.rating_changes)
        order.append(left.pop(left.index(table)))
    return order


def check_ratings(store, rated):
    ratings, matches = defaultdict(Rating), Counter()
    for table in rated:
        before = [ratings[_key(table, seat)] for seat in range(2)]
        for seat, score in enumerate(table.game.scores(table.state)):
            if score is not None:
                after = glicko.updated(before[seat], [(before[1 - seat], float(score))])
                ratings[_key(table, seat)] = after
                matches[_key(table, seat)] += 1
    rows = store.rows("SELECT user_id, game, matches, rating FROM ratings ORDER BY matches")
    assert Counter((user_id, game) for user_id, game, *_ in rows) == matches
    latest = {(user_id, game): rating for user_id, game, _, rating in rows}
    assert latest == pytest.approx({key: ratings[key].rating for key in matches})


def check_points(store, rated, finished_at, events):
    points, by_day = Counter(), Counter()
    for table in rated:
        if None not in table.game.scores(table.state):
            for player, outcome in zip(
                table.players, table.game.outcomes(table.state), strict=True
            ):
                by_day[player.id, finished_at[table] // DAY] += {"win": 2, "draw": 1}.get(
                    outcome, 0
                )
    for (user_id, _), earned in by_day.items():
        points[user_id] += min(earned, 6)
    for user_id, day, record in store.rows("SELECT user_id, day, record FROM dailies"):
        attempt = json.loads(record)
        for number, given in enumerate(attempt["answers"]):
            asked = daily.question(attempt["seed"], day, number, attempt["rules_version"])
            points[user_id] += given["choice"] == asked.answer
    for event in events:
        for place in places(event):
            points[event.entrants[place.seeding].id] += {1: 10, 2: 6, 3: 4}.get(place.rank, 2)
    stored = store.rows(
        "SELECT holder_id, score FROM tallies WHERE board = 'points' AND season = 0"
    )
    assert dict(stored) == +points
    return points.total()


def _key(table, seat):
    return table.players[seat].id, table.game.name

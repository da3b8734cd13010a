"""Ratings and season points must equal a recomputation from the records."""

import json
from collections import Counter, defaultdict
from math import isclose

from bot.features.night.rules import scoring
from bot.features.tournament import standings
from bot.league import glicko
from bot.league.glicko import Rating
from bot.tables.table import Phase
from puzzles.game import RankedGame
from puzzles.questions import daily

DAY = 24 * 60 * 60
FOR_A_MATCH, FOR_A_PLACE = {"win": 2, "draw": 1}, {1: 10, 2: 6, 3: 4}


def daily_limit(seen):
    meetings = defaultdict(list)
    for table in _ranked(seen):
        day = seen.finished_at[table.id] // DAY
        meetings[frozenset(table.players), day].append(table.unrated is None)
    for pair, rated in meetings.items():
        if sum(rated) != min(len(rated), 3):
            yield f"{sum(rated)} of {len(rated)} matches rated: {pair}"


def ratings(seen):
    rated = [table for table in _ranked(seen) if not table.unrated]
    sql = "SELECT user_id, game, rating FROM ratings WHERE game != 'riddles' ORDER BY matches"
    stored, worked_out = defaultdict(list), defaultdict(list)
    for user_id, game, rating in seen.store.rows(sql):
        stored[user_id, game].append(rating)
    if sum(map(len, stored.values())) != sum(len(table.rating_changes) for table in rated):
        yield "The records and the ratings have different numbers of changes"
        return
    latest = defaultdict(Rating)
    for table in _in_order(rated):
        before = [latest[_key(table, seat)] for seat in range(2)]
        for seat, score in enumerate(table.game.scores(table.state)):
            if score is not None:
                after = glicko.updated(before[seat], [(before[1 - seat], float(score))])
                latest[_key(table, seat)] = after
                worked_out[_key(table, seat)].append(after.rating)
    for key in {*stored, *worked_out}:
        kept, due = stored[key], worked_out[key]
        if len(kept) != len(due) or not all(map(isclose, kept, due)):
            yield f"{key} has {kept}, and not {due}"
    seen.figures["Rated matches recomputed"] += len(rated)


def points(seen):
    due, by_day = Counter(), Counter()
    for table in _ranked(seen):
        if not table.unrated and None not in table.game.scores(table.state):
            day, outcomes = seen.finished_at[table.id] // DAY, table.game.outcomes(table.state)
            for player, outcome in zip(table.players, outcomes, strict=True):
                by_day[player.id, day] += FOR_A_MATCH.get(outcome, 0)
    for (user_id, _), earned in by_day.items():
        due[user_id] += min(earned, 6)
    for user_id, day, record in seen.store.rows("SELECT user_id, day, record FROM dailies"):
        attempt = json.loads(record)
        for number, given in enumerate(attempt["answers"]):
            asked = daily.question(attempt["seed"], day, number, attempt["rules_version"])
            due[user_id] += given["choice"] == asked.answer
    for rank, player in _places(seen.stored):
        due[player.id] += FOR_A_PLACE.get(rank, 2)
    sql = "SELECT holder_id, score FROM tallies WHERE board = 'points' AND season = 0"
    stored = Counter(dict(seen.store.rows(sql)))
    for user_id in {*due, *stored}:
        if stored[user_id] != due[user_id]:
            yield f"{user_id} has {stored[user_id]} points, and not {due[user_id]}"
    seen.figures["Season points recomputed"] += due.total()


def _places(stored):
    for event in filter(standings.gives_points, stored["tournament"].values()):
        played = (place for place in standings.places(event) if place.is_paid)
        yield from ((place.rank, event.entrants[place.seeding]) for place in played)
    for contest in stored["contest"].values():
        for place in contest.standings() if contest.gives_points else ():
            yield from ((place.rank, member) for member in place.team.members)
    for night in filter(scoring.gives_points, stored["night"].values()):
        for place in scoring.standings(night):
            members = night.members_of(place.team) if place.total else ()
            yield from ((place.rank, each.player) for each in members if each.has_played)


def _ranked(seen):
    """In a server, since a group DM has no league."""
    return [
        table
        for table in seen.stored["table"].values()
        if isinstance(table.game, RankedGame) and table.phase is Phase.FINISHED
        if table.server_id > 0
    ]


def _in_order(rated):
    """Matches that end in the same second are ordered by each player's count of matches."""
    left, played = [*rated], Counter()
    while left:
        [table, *_] = (
            table
            for table in left
            if all(c.matches == played[_key(table, c.seat)] + 1 for c in table.rating_changes)
        )
        played.update(_key(table, change.seat) for change in table.rating_changes)
        left.remove(table)
        yield table


def _key(table, seat):
    return table.players[seat].id, table.game.name

"""Makes up a database of any size for the growth benchmark."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.app import screens_of
from bot.league.rules import RATINGS, Leaderboard
from bot.league.server import Server
from bot.store.sqlite import Sqlite
from bot.tables import lobby, play, serialization
from bot.tables.player import Player
from bot.tables.table import Seat, Table, Timing
from puzzles.chance import Draws
from puzzles.hats.catalogue import ladder

NOW = 1_800_000_000
HERE = Server(1)
IN_ANOTHER_SERVER = 10
KEEN_ID = 10**9
"""This person has a game with each member, so their own data grows with the server."""

_SCHEMA = 8
"""The rows are written for this schema, and later migrations bring them up to date."""
_ONE, _OTHER, _TABLE = 7_000_000_001, 7_000_000_002, 7_000_000_003

# Each person hosts three games against their neighbours. One in five has provisional ratings.
_FILL = """
CREATE TEMP TABLE n AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2 * :members)
    SELECT * FROM n;
CREATE TEMP TABLE people AS
    SELECT iif(i <= :members, 1, 2 + (i - :members - 1) / :small) AS server, i AS who,
           iif(i % :small = 0, i - :small, i) + 1 AS rival, iif(i % 5 = 0, 4, 12) AS matches FROM n;
CREATE TEMP TABLE few AS SELECT i FROM n WHERE i <= 12;
CREATE TEMP TABLE games AS
    SELECT who * 4 + i AS id, server, who, rival FROM people, few WHERE i <= 3
    UNION ALL SELECT who * 4, 1, who, :keen FROM people WHERE server = 1;
INSERT INTO subjects SELECT id, 'table', server, 1, who, 0, id, json_set(
    replace(replace(replace(:record, :one, who), :other, rival), :table, id), '$.server_id', server
) FROM games;
INSERT INTO seats SELECT id, who, server, id FROM games
    UNION SELECT id, rival, server, id FROM games;
INSERT INTO boards (subject_id, server_id, wanted, anew, shown, message_id)
    SELECT id, server, 1, 0, 1, id FROM games;
INSERT INTO players SELECT server, who, 'Player ' || who, '' FROM people
    UNION ALL SELECT 1, :keen, 'Keen', '';
INSERT INTO ratings
    SELECT server, who, value, i, 1200 + (who * 37 + i) % :spread, 60, 0.06, i, 0, 0, who
    FROM people, few, json_each(:ratings) WHERE i <= matches;
INSERT INTO tallies
    SELECT server, value, iif(i = 1, 0, :season - who % 3), who, 1200 + who * 37 % :spread, matches
    FROM people, few, json_each(:ratings) WHERE i <= 2 AND matches >= 10;
INSERT INTO tallies
    SELECT server, value, iif(i = 4, 0, :season + 1 - i), who, who * 37 % 97, who % 7
    FROM people, few, json_each(:others) WHERE i <= 4;
INSERT INTO teams SELECT -who, server, ' ' || min(who, rival) || ' ' || max(who, rival) || ' '
    FROM people;
INSERT INTO tallies SELECT server, 'teams', iif(i = 1, 0, :season), -who, who % 9, 0
    FROM people, few WHERE i <= 2;
INSERT INTO streaks SELECT server, who, 'wins', 1, 2, 0 FROM people
    UNION ALL SELECT server, -who, 'wins', 1, 2, 0 FROM people;
INSERT INTO rivalries SELECT server, who, rival, 'win', 3 FROM people
    UNION ALL SELECT server, rival, who, 'loss', 3 FROM people;
INSERT INTO meetings SELECT server, min(who, rival), max(who, rival), :day, 1 FROM people;
INSERT INTO casual_meetings SELECT server, who, rival, :day, 1 FROM people
    UNION ALL SELECT server, rival, who, :day, 1 FROM people;
INSERT INTO points SELECT server, who, :day - i, 'daily', 3 FROM people, few WHERE i <= 3;
INSERT INTO dailies SELECT -who * 4 - i, server, who, :day - i, NULL FROM people, few WHERE i <= 3;
INSERT INTO drafts SELECT server, who, :rung, 'black' FROM people;
INSERT INTO solutions SELECT server, who, :rung, 0 FROM people;
INSERT INTO rungs SELECT server, who, :rung, (who % 16) || '/17', 0, 0, 'black', who FROM people;
INSERT INTO puzzle_plans SELECT server, 'rules', who, 1, '1/2', 'black', who FROM people
"""


async def write(path: Path, members: int, spread: int = 601) -> None:
    """As many people again are in other servers. `spread` is how many ratings there can be."""
    database = Sqlite(path, _SCHEMA)
    try:
        await database.open()
    finally:
        await database.close()
    others = [board for board in Leaderboard if board not in (*RATINGS, Leaderboard.TEAMS)]
    values = {
        "members": members,
        "spread": spread,
        "small": IN_ANOTHER_SERVER,
        "keen": KEEN_ID,
        "season": HERE.season(NOW),
        "day": HERE.day(NOW),
        "ratings": json.dumps(RATINGS),
        "others": json.dumps(others),
        "rung": next(iter(ladder.rungs())),
        "record": _a_real_record(),
        "one": _ONE,
        "other": _OTHER,
        "table": _TABLE,
    }
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in _FILL.split(";"):
            connection.execute(statement, values)


def _a_real_record() -> str:
    game = screens_of()["penney-ranked"].game
    seats = (Seat(Player(_ONE, "One")), Seat(Player(_OTHER, "Other")))
    fresh = Table(_TABLE, 1, 1, game, game.usual_settings(), Timing(), "seed", _ONE, seats, NOW)
    match = play.advance(lobby.begin(fresh, NOW))
    while turn := match.turn:
        move = game.bot_move(game.view(match.state, turn.waiting[0]), Draws("seed", "picks"))
        match = play.make_move(match, match.awaited[0], NOW, round_seen=turn.round, move=move)
        match = play.advance(match)
    return serialization.encode(match)

"""All that a server knows of how one player has done."""

from dataclasses import dataclass

from bot.league import streaks
from bot.league.server import Server
from bot.store import activities, plans, ratings, rivalries, seasons, standings
from bot.store import streaks as stored_streaks
from bot.store.ratings import Rated
from bot.store.seasons import Title
from bot.store.standings import ALL_TIME, RATINGS, Leaderboard, Scope, Standing
from bot.store.streaks import Streak, StreakKind
from bot.tables.player import Player
from bot.tables.service import Tables
from bot.tables.table import Table

PLOTTED_MATCHES = 50
RECENT_GAMES = 5


@dataclass(frozen=True)
class Profile:
    player: Player
    histories: dict[Leaderboard, list[Rated]]
    """For each game in which they are rated, oldest first."""
    places: dict[Leaderboard, Standing | None]
    days: Streak
    wins: Streak
    rungs: int
    titles: list[Title]
    against_viewer: dict[str, int] | None
    """The viewer's outcomes against them. None in one's own profile."""
    recent: list[Table]


async def load(tables: Tables, here: Server, player: Player, viewer_id: int) -> Profile:
    reader, now, who = (
        tables.unit_of_work.database.reader,
        tables.unit_of_work.clock(),
        (here.id, player.id),
    )
    histories = {
        board: await ratings.history(reader, *who, board, PLOTTED_MATCHES) for board in RATINGS
    }
    spans = dict.fromkeys((*RATINGS, Leaderboard.POINTS), here.season(now)) | {
        Leaderboard.WINS: ALL_TIME
    }
    recent = await activities.finished_by(reader, here.id, [player.id], RECENT_GAMES)
    return Profile(
        player,
        {board: history[::-1] for board, history in histories.items() if history},
        {
            board: await standings.of_player(reader, Scope(here.id, board, season), player.id)
            for board, season in spans.items()
        },
        await streaks.of_days(reader, here, player.id, now),
        await stored_streaks.load(reader, *who, StreakKind.WINS),
        sum(best.earned for best in await plans.of_player(reader, *who)),
        await seasons.titles(reader, *who),
        None
        if viewer_id == player.id
        else await rivalries.between(reader, here.id, viewer_id, player.id),
        [await tables.get(table_id) for table_id in recent],
    )

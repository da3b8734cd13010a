"""Finding what is open, bringing its board down, and ending it early."""

from bot.league.services import League
from bot.store import activities
from bot.store.database import Reader
from bot.tables import lobby, play
from bot.tables.player import DMS
from bot.tables.repository import Activity, AnyRepository
from bot.tables.table import Closure, Phase, Table
from bot.tables.unit_of_work import Press
from puzzles import PuzzleError
from puzzles.game import RankedGame


async def listed(league: League, press: Press, most: int) -> tuple[list[Activity], int]:
    """The player's own come first, and then the channel's. Also how many there are in all."""
    reader = league.unit_of_work.database.reader
    own = await activities.open_for(reader, press.server_id, press.player.id)
    here = await activities.open_in(reader, press.server_id, press.channel_id)
    ids = list(dict.fromkeys(own + here))
    return [(await league.find(reader, activity_id))[1] for activity_id in ids[:most]], len(ids)


async def get(league: League, press: Press, activity_id: int) -> Activity:
    return (await _find(league, league.unit_of_work.database.reader, press, activity_id))[1]


async def bring_down(league: League, press: Press, activity_id: int) -> Activity:
    async with league.unit_of_work.handling(press) as tx:
        repository, activity = await _find(league, tx, press, activity_id)
        await repository.mark(tx, activity, anew=True)
        return activity


def would_forfeit(activity: Activity, user_id: int) -> bool:
    """Not even a host or a moderator can call off their own ranked match."""
    return (
        isinstance(activity, Table)
        and isinstance(activity.game, RankedGame)
        and activity.phase is not Phase.LOBBY
        and activity.seat_of(user_id) is not None
    )


async def end(league: League, press: Press, activity_id: int, *, is_moderator: bool) -> None:
    player = press.player
    async with league.unit_of_work.handling(press) as tx:
        repository, activity = await _find(league, tx, press, activity_id)
        if isinstance(activity, Table) and would_forfeit(activity, player.id):
            if activity.phase is Phase.PLAYING:
                conceded = play.forfeit(activity, player, league.unit_of_work.clock())
            else:
                conceded = lobby.concede(activity, player)
            await repository.save(tx, conceded, activity)
        elif is_moderator or player.id == activity.host_id:
            await repository.close(tx, activity, Closure.ENDED)
        else:
            raise PuzzleError("Only its host or a moderator can end it.")


async def _find(
    league: League, reader: Reader, press: Press, activity_id: int
) -> tuple[AnyRepository, Activity]:
    repository, activity = await league.find(reader, activity_id)
    is_here = activity.server_id == press.server_id and (
        activity.server_id != DMS or activity.channel_id == press.channel_id
    )
    if not (is_here and activity.is_open):
        raise PuzzleError("That game is over. `/games` lists those that are open.")
    return repository, activity

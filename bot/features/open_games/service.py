"""Finding what is open, bringing its board down, and ending it early."""

from bot.league.services import League
from bot.store import subjects
from bot.store.database import Reader
from bot.tables import lobby, play
from bot.tables.house import Press
from bot.tables.keeper import AnyKeeper, Subject
from bot.tables.player import DMS
from bot.tables.table import Closure, Phase, Table
from puzzles import PuzzleError
from puzzles.game import RankedGame


async def listed(league: League, press: Press, most: int) -> tuple[list[Subject], int]:
    """The player's own come first, and then the channel's. Also how many there are in all."""
    reader = league.house.database.reader
    own = await subjects.open_for(reader, press.server_id, press.player.id)
    here = await subjects.open_in(reader, press.server_id, press.channel_id)
    ids = list(dict.fromkeys(own + here))
    return [(await league.find(reader, subject_id))[1] for subject_id in ids[:most]], len(ids)


async def get(league: League, press: Press, subject_id: int) -> Subject:
    return (await _find(league, league.house.database.reader, press, subject_id))[1]


async def bring_down(league: League, press: Press, subject_id: int) -> Subject:
    async with league.house.handling(press) as tx:
        keeper, subject = await _find(league, tx, press, subject_id)
        await keeper.mark(tx, subject, anew=True)
        return subject


def would_forfeit(subject: Subject, user_id: int) -> bool:
    """Not even a host or a moderator can call off their own ranked match."""
    return (
        isinstance(subject, Table)
        and isinstance(subject.game, RankedGame)
        and subject.phase is not Phase.LOBBY
        and subject.seat_of(user_id) is not None
    )


async def end(league: League, press: Press, subject_id: int, *, is_moderator: bool) -> None:
    player = press.player
    async with league.house.handling(press) as tx:
        keeper, subject = await _find(league, tx, press, subject_id)
        if isinstance(subject, Table) and would_forfeit(subject, player.id):
            if subject.phase is Phase.PLAYING:
                conceded = play.forfeit(subject, player, league.house.clock())
            else:
                conceded = lobby.concede(subject, player)
            await keeper.save(tx, conceded, subject)
        elif is_moderator or player.id == subject.host_id:
            await keeper.close(tx, subject, Closure.ENDED)
        else:
            raise PuzzleError("Only its host or a moderator can end it.")


async def _find(
    league: League, reader: Reader, press: Press, subject_id: int
) -> tuple[AnyKeeper, Subject]:
    keeper, subject = await league.find(reader, subject_id)
    is_here = subject.server_id == press.server_id and (
        subject.server_id != DMS or subject.channel_id == press.channel_id
    )
    if not (is_here and subject.is_open):
        raise PuzzleError("That game is over. `/games` lists those that are open.")
    return keeper, subject

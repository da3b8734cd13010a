"""What a finished game does to the standings: its result and, if it was ranked, the ratings."""

from dataclasses import asdict, replace

from bot.league import glicko, wins
from bot.league.glicko import Rating
from bot.store import ratings, results
from bot.store.database import Transaction
from bot.tables.table import RatingChange, Table, Unrated
from puzzles.game import RankedGame

MATCHES_A_DAY = 3
"""For one pair of players, coins and dice together."""

DAY_SECONDS = 24 * 60 * 60


async def settle(tx: Transaction, table: Table, now: int) -> Table:
    if not isinstance(table.game, RankedGame):
        await wins.record(tx, table, now)
        return table
    pair = [player.id for player in table.players]
    if len(pair) < 2:
        return replace(table, unrated=Unrated.PRACTICE)
    if (
        await ratings.matches_since(tx, table.server_id, pair, now - now % DAY_SECONDS)
        >= MATCHES_A_DAY
    ):
        return replace(table, unrated=Unrated.ENOUGH_TODAY)

    await ratings.add_match(tx, table.id, table.server_id, pair, now)
    scores, changes = table.game.scores(table.state), []
    if None not in scores:
        await wins.record(tx, table, now)
    before = [
        Rating(*await ratings.load(tx, table.server_id, table.game.name, id_)) for id_ in pair
    ]
    for seat, (player, score) in enumerate(zip(table.players, scores, strict=True)):
        if score is not None:
            after = glicko.updated(before[seat], [(before[1 - seat], float(score))])
            await results.note_name(tx, table.server_id, player.id, player.name)
            matches = await ratings.save(
                tx, table.server_id, table.game.name, player.id, **asdict(after)
            )
            changes.append(RatingChange(seat, before[seat].rating, after.rating, matches))
    return replace(table, rating_changes=tuple(changes))

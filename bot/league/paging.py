"""One page of a leaderboard."""

import math
from dataclasses import dataclass

from bot.store import standings
from bot.store.database import Reader
from bot.store.standings import Board, Standing

PAGE_SIZE = 10


@dataclass(frozen=True)
class Page:
    number: int
    pages: int
    standings: list[Standing]


async def page(reader: Reader, board: Board, server_id: int, number: int) -> Page:
    """The page with that number, from 1, or the nearest one that there is."""
    pages = max(1, math.ceil(await standings.count(reader, board, server_id) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    skip = (number - 1) * PAGE_SIZE
    return Page(number, pages, await standings.stretch(reader, board, server_id, skip, PAGE_SIZE))

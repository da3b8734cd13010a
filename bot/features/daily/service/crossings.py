"""What players have crossed out, for when they open a day's riddle again."""

from bot.tables.player import Press

MOST_KEPT = 10_000


class Crossings:
    """Only in memory. A panel that is open carries its own, even through a restart."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int, int], tuple[int, ...]] = {}

    def of(self, press: Press, day: int) -> tuple[int, ...]:
        return self._kept.get((press.server_id, press.player.id, day), ())

    def keep(self, press: Press, day: int, crossed: tuple[int, ...]) -> None:
        key = (press.server_id, press.player.id, day)
        self._kept.pop(key, None)
        if crossed:
            self._kept[key] = crossed
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]

"""Defines what a page of a leaderboard and a profile hold."""

from dataclasses import dataclass

from bot.league.rules import Leaderboard, Rated, Standing, Streak, Title
from bot.tables.player import Player
from bot.tables.table import Table


@dataclass(frozen=True)
class Listing:
    standing: Standing
    names: dict[int, str]
    """This has a player's name, or the first few of a team's, by their ids."""
    size: int = 1


@dataclass(frozen=True)
class Page:
    board: Leaderboard
    season: int
    number: int
    pages: int
    listings: list[Listing]
    own: Listing | None
    this_season: int
    season_ends_at: int
    past_seasons: list[int]
    provisional: list[Listing]
    """The last page of a rating board lists the best of those with too few matches for a place."""

    @property
    def names(self) -> dict[int, str]:
        shown = filter(None, [*self.listings, self.own, *self.provisional])
        return {id_: name for listing in shown for id_, name in listing.names.items() if name}


@dataclass(frozen=True)
class Line:
    """This is one line of a whole leaderboard. A provisional rating has rank 0."""

    standing: Standing
    players: list[Player]


@dataclass(frozen=True)
class Profile:
    player: Player
    histories: dict[Leaderboard, list[Rated]]
    places: dict[Leaderboard, Standing | None]
    days: Streak
    wins: Streak
    rungs: int
    titles: list[Title]
    against_viewer: dict[str, int] | None
    """These are the viewer's outcomes against the player, or None in one's own profile."""
    recent: list[Table]

"""A source says who posed a puzzle, and in what words."""

from dataclasses import dataclass, replace
from typing import Self

from bot.tables.player import Player
from puzzles.typed import tidy


@dataclass(frozen=True)
class Source:
    title: str = ""
    story: str = ""
    author: Player | None = None
    """A classic has no author, and its title and story are in the catalogue."""
    is_shut: bool = False
    """The author keeps the answer, and the best score, to themselves."""

    @property
    def our_words(self) -> tuple[str, str]:
        """Give the title and story only if they are Oddhat's: a player's are never translated."""
        return ("", "") if self.author else (self.title, self.story)

    def is_by(self, user_id: int) -> bool:
        return self.author is not None and self.author.id == user_id

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        if self.is_by(user_id):
            return replace(self, title="", story="", author=stand_in)
        return self


def folded(title: str) -> str:
    """Two titles count as the same if they fold to the same text."""
    return " ".join(tidy(title[:1000], 20_000, "").casefold().split())

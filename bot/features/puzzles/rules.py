"""Defines a published puzzle, a draft of one, and the limits on both."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from bot.features.puzzles import ids
from bot.panels.records.rules import Entry, Ranked
from bot.runtime import child
from bot.tables.player import Player
from bot.tables.source import Source, folded
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import Rung, known_plans, rung_with_key
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.games.team import fits_a_table
from puzzles.hats.games.written import with_strict_plan
from puzzles.hats.model.outline import Outline, require_fit
from puzzles.hats.plans.compiler import as_strict
from puzzles.hats.plans.problem import Problem
from puzzles.hats.solver.retelling import plainest
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.validating import read
from puzzles.language import N_, _

MOST_IN_A_SERVER, MOST_FOR_AN_AUTHOR = 200, 25
SECONDS_TO_SOLVE = 10
MOST_BYTES_TO_SOLVE = 190 * 2**20
"""HiGHS has no limit of its own on memory, and is not safe once an allocation has failed."""

CHANGED = N_("That puzzle's rules have changed. `/puzzle show` has the new version.")
NO_PLAN = N_("That is a puzzle for logicians, so it has no plan.")

FIRST_RULES = "seats: 3\nhats: black, white\nsees: room\nanswers: at once\nwin: right >= 1"


@dataclass(frozen=True)
class Answer:
    """This is what the solver found. It is stored as JSON, so a new field needs a default."""

    plan: str
    score: Fraction
    bound: Fraction
    fits_a_table: bool
    """This gives a puzzle its Play. A puzzle for logicians has only this, and no plan or score."""
    strict_plan: str = ""
    key: str = ""
    """Every copy has the same key. A `Standing` has it even where none was stored."""


@dataclass(frozen=True)
class Published:
    key: str
    """The key is a classic's name, or the digits of a player's puzzle's id."""
    source: Source
    rules: str
    """The rules are in their strict form, without the title and the story."""
    answer: Answer
    version: int = 1
    has_many_answers: bool = False
    """A riddle may have too many for a menu. Only a classic knows, since it takes a worker."""
    idea: str = ""
    """A classic may have its own account of why its plan works."""
    shut_by: int | None = None
    """If it copies an earlier puzzle that is shut, this is the id of that one's author."""

    @property
    def rules_id(self) -> str:
        """Records and opened answers go by this, so a copy or a new title keeps them."""
        return f"rules {hashlib.sha256(self.rules.encode()).hexdigest()[:20]}"

    @property
    def target(self) -> str:
        return f"{ids.TARGET}.{self.key}.{self.stamp}"

    @property
    def stamp(self) -> str:
        """Buttons that must stop working once the rules have changed carry this stamp."""
        return self.rules_id[-4:]

    @property
    def is_for_logicians(self) -> bool:
        """This need not read the rules, since `bare` wrote them out."""
        return not re.search("^(win|score):", self.rules, re.MULTILINE)

    @property
    def talks(self) -> bool:
        return "\ntalk:" in self.rules

    @property
    def posed(self) -> Problem:
        found = self.answer
        return Problem(
            self.rules, found.plan, found.score, found.bound, found.strict_plan, found.key
        )

    @property
    def problem(self) -> Problem:
        return self.posed.as_posed(*self.source.our_words)

    @property
    def ranked(self) -> Ranked:
        return Ranked(self.rules_id, self.problem)

    @property
    def rung(self) -> Rung | None:
        return rung_with_key(self.answer.key)

    @property
    def try_id(self) -> str:
        """This is noted among a player's opened answers once they have had their one try."""
        return f"one try at {self.rules_id}"

    @property
    def answer_ids(self) -> set[str]:
        """A puzzle with a rung's rules has the rung's answer, so opening either opens both."""
        return {self.rules_id, rung.id} if (rung := self.rung) else {self.rules_id}

    def may_be_solved_by(self, user_id: int) -> bool:
        if self.shut_by:
            return user_id == self.shut_by
        return not self.source.is_shut or self.source.is_by(user_id)

    def for_a_table(self) -> Problem:
        """Give it a plan that bots can follow and people can read. This needs a worker."""
        posed = with_strict_plan(self.posed)
        if not posed.strict_plan:
            raise PuzzleError(
                _(
                    "I can no longer read the plan that I saved for this puzzle. Its author can "
                    "mend that with **Edit** and **Save changes**."
                )
            )
        return replace(posed, plan=plainest(posed.plan, posed.rules))


@dataclass(frozen=True)
class Listed:
    key: str
    title: str
    author: Player | None


class Found(NamedTuple):
    entry: Entry
    plan: str


@dataclass(frozen=True)
class Standing:
    """This is how a puzzle stands for one player in one server."""

    puzzle: Published
    user_id: int
    record: Found | None
    has_opened: bool
    is_in_a_contest: bool
    rung_at_stake: int | None = None
    """This numbers a rung with the same rules, if the player has not opened its solution."""
    has_tried: bool = False

    @property
    def better_than_ours(self) -> Found | None:
        found = self.record
        return found if found and found.entry.mean > self.puzzle.answer.score else None

    @property
    def best_known(self) -> Problem:
        posed, better = self.puzzle.posed, self.better_than_ours
        return (
            replace(posed, plan=better.plan, score=better.entry.mean, strict_plan="")
            if better
            else posed
        )

    @property
    def problem(self) -> Problem:
        return self.best_known.as_posed(*self.puzzle.source.our_words)

    @property
    def ours(self) -> Fraction | None:
        """Oddhat's score is a secret while the answer is shut."""
        return None if self.is_shut else self.puzzle.answer.score

    @property
    def has_one_try(self) -> bool:
        """With more tries, anyone could find a shut riddle's answer by guessing."""
        return not self.may_solve

    @property
    def is_shut(self) -> bool:
        return self.is_in_a_contest or self.puzzle.source.is_shut

    @property
    def why_shut(self) -> str:
        if self.is_in_a_contest:
            return _(
                "A contest here is using this puzzle, so its answer is shut until that closes."
            )
        return _("Its author keeps the answer shut.")

    @property
    def may_solve(self) -> bool:
        return not self.is_in_a_contest and self.puzzle.may_be_solved_by(self.user_id)


@dataclass(frozen=True)
class Draft:
    """A draft is stored as JSON, so a new field needs a default."""

    rules: str = FIRST_RULES
    """The rules can always be read, though they may not yet make sense together."""
    title: str = ""
    story: str = ""
    is_shut: bool = False
    editing: str = ""
    """This is the key of the puzzle that the draft will replace. Each edit has its own draft."""
    typed: str = ""
    """A text that was refused waits here to be mended."""
    left: tuple[tuple[str, str, str], ...] = ()
    """These are the menus' options that were given up, each with the rules as they were then."""

    @property
    def outline(self) -> Outline:
        return replace(stored.outline_of(self.rules), title=self.title, story=self.story)

    def with_outline(self, outline: Outline) -> "Draft":
        """The same rules keep their text, since records go by that."""
        story = "\n".join(filter(None, map(_visible, outline.story.splitlines())))
        outline = replace(outline, title=_visible(outline.title), story=story)
        require_fit(outline)
        rules = bare(outline)
        if stored.outline_of(rules) == stored.outline_of(self.rules):
            rules = self.rules
        return replace(self, rules=rules, title=outline.title, story=story)


class TitleError(PuzzleError):
    """Another title would mend this error."""


def bare(outline: Outline) -> str:
    return stored.text_of(replace(outline, title="", story=""))


def as_typed(draft: Draft, text: str) -> Draft:
    """This is slow for a large puzzle."""
    return replace(draft.with_outline(read(text).outline), typed="", left=())


def retitled(draft: Draft, title: str) -> Draft:
    return draft.with_outline(replace(draft.outline, title=title))


def retold(draft: Draft, story: str) -> Draft:
    return draft.with_outline(replace(draft.outline, story=story))


def solved(rules: str, seconds: float) -> Answer:
    # Only the solver's process needs the solver's libraries.
    from puzzles.hats.solver.solving import solve  # noqa: PLC0415

    is_too_large, read_rules = child.growth_check(MOST_BYTES_TO_SOLVE), stored.read(rules).rules
    # This comes first, since a search that has been given up may still hold its memory.
    key = key_of(read_rules)
    best = solve(read_rules, seconds, lambda *__: is_too_large(), known_plans(read_rules))
    is_live = fits_a_table(best.rules)
    strict = as_strict(best.plan, best.rules, LONGEST_TABLE) if is_live else ""
    return Answer(best.plan, best.score, best.bound, is_live, strict, key)


def require_author(puzzle: Published, user_id: int) -> None:
    if not puzzle.source.is_by(user_id):
        raise PuzzleError(_("Only its author can change a puzzle. **Copy** starts your own."))


def require_room(draft: Draft, author_id: int, listed: Sequence[Listed]) -> None:
    """`listed` are the server's puzzles."""
    if not draft.title:
        raise TitleError(_("Give your puzzle a title first."))
    others = [each for each in listed if each.key != draft.editing]
    if any(folded(each.title) == folded(draft.title) for each in others):
        raise TitleError(_("A puzzle here has that title already. Choose another."))
    own = sum(each.author is not None and each.author.id == author_id for each in others)
    if own >= MOST_FOR_AN_AUTHOR:
        raise PuzzleError(
            _(
                "You have {most} puzzles here, which is the most. Remove one to make room.",
                most=MOST_FOR_AN_AUTHOR,
            )
        )
    if len(others) >= MOST_IN_A_SERVER:
        raise PuzzleError(
            _(
                "This server has {most} puzzles, which is the most. A moderator can remove some.",
                most=MOST_IN_A_SERVER,
            )
        )


def _visible(text: str) -> str:
    """Return one line without control characters, or nothing if none of it can be seen."""
    kept = "".join(letter for letter in " ".join(text.split()) if letter >= " ").strip()
    return kept if folded(kept) else ""

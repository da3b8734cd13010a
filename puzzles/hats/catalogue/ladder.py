"""The ladder's puzzles, which ladder.toml lists from the easiest."""

import re
import tomllib
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from functools import cache, cached_property
from importlib import resources
from typing import Any

from puzzles.errors import PuzzleError
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.compiler import as_strict
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.reading import outline_of
from puzzles.language import Language, _, current, speaking
from puzzles.typed import in_digits, quoted, tidy, unaccented


@dataclass(frozen=True)
class Rung:
    id: str
    number: int
    problem: Problem
    hints: tuple[str, ...]
    idea: str
    """The idea says why the solution works."""
    is_lesson: bool
    """Any plan passes a lesson, so its idea comes with the grade."""
    keeps_a_record: bool
    """Each server has record boards for it."""

    @cached_property
    def key(self) -> str:
        return key_of(self.problem.rules)


@cache
def rungs() -> dict[str, Rung]:
    listed = tomllib.loads((resources.files(__package__) / "ladder.toml").read_text("utf-8"))
    return {
        key: Rung(
            key,
            number,
            _problem(entry),
            tuple(entry["hints"]),
            entry["idea"],
            entry.get("is_lesson", False),
            entry.get("keeps_a_record", not entry.get("proven", True)),
        )
        for number, (key, entry) in enumerate(listed.items(), 1)
    }


def rung_with_key(key: str) -> Rung | None:
    """Returns the rung that a puzzle is, whatever its title."""
    return next((rung for rung in rungs().values() if rung.key == key), None)


def known_plans(rules: Rules) -> list[str]:
    """Returns the plan of any rung with the same rules, with numbers in place of its hats."""
    alike = (rung for rung in rungs().values() if rung.problem.puzzle.outline.seats == rules.seats)
    return [
        as_strict(rung.problem.plan, rung.problem.rules)
        for rung in alike
        if rung.problem.rules.sees == rules.sees and rung.problem.rules.colours == rules.colours
        if rung.key == key_of(rules)
    ]


def find_rung(name: str) -> Rung:
    """Finds a rung by its id, its number or its title, which may be in the reader's language."""
    names, typed = _by_name(current()), str(name)[:60]
    if found := names.get(_plain(typed)):
        return found
    near = get_close_matches(_plain(typed), names, n=1, cutoff=0.75)
    advice = (
        _("Did you mean `{word}`?", word=names[near[0]].id)
        if near
        else _("`/strategy ladder` lists them.")
    )
    raise PuzzleError(
        _(
            "The ladder has no puzzle called {name}. {advice}",
            name=quoted(typed.strip() or "?"),
            advice=advice,
        )
    )


@cache
def _by_name(language: Language) -> dict[str, Rung]:
    with speaking(language):
        return {
            _plain(spelling): rung
            for rung in rungs().values()
            for title in (_(rung.problem.title), rung.problem.title)
            for spelling in (rung.id, str(rung.number), title, f"{rung.number}. {title}")
        }


def _plain(name: str) -> str:
    """Keeps only words and numbers, so that `Ebert 3`, `ebert3` and `ebert-3` are alike."""
    text = in_digits(unaccented(tidy(name, 60, "")).replace("color", "colour").replace("×", "x"))
    words = re.findall("[a-z]+|[0-9]+", text)
    return " ".join(word for word in words if word not in ("the", "a", "rung", "puzzle"))


def _problem(entry: dict[str, Any]) -> Problem:
    outline = replace(outline_of(entry["puzzle"]), title=entry["title"], story=entry["story"])
    best = Fraction(entry["best"])
    # The unsettled puzzles are all won or lost, so nothing can beat 1.
    bound = best if entry.get("proven", True) else Fraction(1)
    ranked_by = entry.get("ranked_by", "mean")
    return Problem(
        stored.text_of(outline), entry.get("model", ""), best, bound, ranked_by=ranked_by
    )

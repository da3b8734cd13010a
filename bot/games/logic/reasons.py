"""Why a statement rules out what it does, shown on one deal that it rules out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.games.logic import formulas
from bot.games.logic.telling import Telling
from bot.screens import words
from puzzles.hats.knowledge.dialogue import STANCES, Stance, Step
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import OF_A_VALUE, Claim, Statement
from puzzles.hats.text.validating import Values
from puzzles.language import _

MOST_VALUES = 8


@dataclass(frozen=True)
class Example:
    seat: int
    place: int
    """On this deal, the seat could not have made the statement."""
    alike: Numbers
    """The seat could not tell these deals from that one."""
    values: Values
    """Each of those has this value of what the seat speaks of."""

    @property
    def doubt(self) -> int:
        """Returns the first of those deals on which it is false."""
        return int(self.alike[self.values.argmin()])


def example(telling: Telling, number: int) -> Example:
    """The statement must have a speaker, and rule something out."""
    step, dialogue = telling.steps[number], telling.dialogue
    said, place = step.statement, int(step.ruled_out[0])
    last, here = telling.steps[number - 1] if number else None, step.before.searchsorted(place)
    seats = dialogue.speakers(said)
    seat = next(seat for seat in seats if not dialogue.truth(said, seat, step.before, last)[here])
    places, values = dialogue.subject(said, seat, step.before, last)
    alike = dialogue.knowledge.look_alike(seat, places, place)
    return Example(seat, place, alike, values[places.searchsorted(alike)])


def reason(telling: Telling, number: int) -> str:
    step = telling.steps[number]
    if step.holds.all():
        return _("That is true of every possibility that is left, so it rules nothing out.")
    if step.statement.claim is Claim.NEWS:
        deal = _deal(telling, step.ruled_out[0])
        return _("For example, that is false of {deal}, so that is ruled out.", deal=deal)
    found = example(telling, number)
    return " ".join([telling.suppose(found.seat, found.place), _then(telling, step, found)])


def _then(telling: Telling, step: Step, found: Example) -> str:
    said, name = step.statement, telling.names[found.seat]
    stance = STANCES[said.claim]
    if stance is Stance.SOMETIMES_TRUE:
        return _(
            "Then it couldn't be that {fact}, and {name} would know it. But {name} says that it "
            "could be, so that is ruled out.",
            name=name,
            fact=_fact(telling, said),
        )
    if said.claim in (Claim.KNOW_WHETHER, Claim.DONT_KNOW_WHETHER):
        return _whether(telling, found, name, _fact(telling, said))
    if stance is Stance.ALWAYS_TRUE and said.claim is not Claim.MY_HAT:
        return _sure(telling, step, found.doubt, name)
    return _own(stance, name, _options(telling, said, found))


def _fact(telling: Telling, said: Statement) -> str:
    """A reason spells the fact out, since "it is false" would seem to be about the statement."""
    return formulas.fact(telling.outline.with_capitals(said.about), telling.setting, None)


def _deal(telling: Telling, place: int) -> str:
    return telling.in_full(telling.deck.at(place))


def _options(telling: Telling, said: Statement, found: Example) -> list[str]:
    if said.claim in OF_A_VALUE:
        values = np.unique(found.values)[:MOST_VALUES].tolist()
        return [telling.value(said.about, value) for value in values]
    if said.claim in (Claim.KNOW_ALL, Claim.DONT_KNOW_ALL):
        # Two deals are enough to show a doubt, and there may be a million.
        return [f"({_deal(telling, place)})" for place in found.alike[:2]]
    return telling.options(found.seat, found.alike)


def _own(stance: Stance, name: str, options: Sequence[str]) -> str:
    if stance is Stance.OPEN:
        return _(
            "Then only {option} would fit, and {name} would know. But {name} doesn't know, so "
            "that is ruled out.",
            option=options[0],
            name=name,
        )
    if len(options) == 1:
        return _(
            "Then only {option} would fit. But {name} names another hat, so that is ruled out.",
            option=options[0],
            name=name,
        )
    return _(
        "Then {options} would still fit, and {name} couldn't tell which. But {name} does know, "
        "so that is ruled out.",
        options=words.listed(options, "or"),
        name=name,
    )


def _whether(telling: Telling, found: Example, name: str, fact: str) -> str:
    if found.values.all():
        return _(
            "Then {name} would know that {fact}. But {name} doesn't know, so that is ruled out.",
            name=name,
            fact=fact,
        )
    if not found.values.any():
        return _(
            "Then it couldn't be that {fact}, and {name} would know it. But {name} doesn't know, "
            "so that is ruled out.",
            name=name,
            fact=fact,
        )
    return _(
        "Then {name} must allow for {deal}, where {fact}, and also for {other}, where that isn't "
        "so. But {name} does know, so that is ruled out.",
        name=name,
        fact=fact,
        deal=_deal(telling, found.alike[found.values.argmax()]),
        other=_deal(telling, found.doubt),
    )


def _sure(telling: Telling, step: Step, doubt: int, name: str) -> str:
    said, deal = step.statement, _deal(telling, doubt)
    if said.claim is Claim.KNOW_THAT:
        return _(
            "Then {name} must allow for {deal}, and couldn't be sure that {fact}. But {name} is "
            "sure, so that is ruled out.",
            name=name,
            fact=_fact(telling, said),
            deal=deal,
        )
    if said.claim is Claim.KNEW:
        return _(
            "Then, until the line before, {name} had to allow for {deal}, which would have made "
            "that line false. But {name} was already sure of it, so that is ruled out.",
            name=name,
            deal=deal,
        )
    theirs = telling.knowledge.look_alike(said.other, step.before, doubt)
    other, options = (
        telling.names[said.other],
        words.listed(telling.options(said.other, theirs), "or"),
    )
    if said.claim is Claim.OTHER_DOESNT:
        return _(
            "Then {name} must allow for {deal}, where {other} would know, since only {option} "
            "would fit. But {name} is sure that {other} doesn't know, so that is ruled out.",
            name=name,
            deal=deal,
            other=other,
            option=options,
        )
    return _(
        "Then {name} must allow for {deal}, where {other} couldn't tell whether it is {options}. "
        "But {name} is sure that {other} knows, so that is ruled out.",
        name=name,
        deal=deal,
        other=other,
        options=options,
    )

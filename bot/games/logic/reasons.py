"""Why a statement rules out what it does, shown on one deal that it rules out."""

from dataclasses import dataclass

import numpy as np

from bot.games.logic.telling import Telling
from bot.screens import words
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Claim
from puzzles.language import _


@dataclass(frozen=True)
class Example:
    seat: int
    place: int
    """On this deal, the seat could not have made the statement."""
    alike: Numbers
    """The seat could not tell these deals from that one."""
    doubt: int | None = None
    """For a claim to be sure of something, this is one of those on which it is false."""


def example(telling: Telling, number: int) -> Example | None:
    """Returns None if the statement rules nothing out."""
    step, knowledge = telling.steps[number], telling.knowledge
    if not len(step.ruled_out):
        return None
    said, left, place = step.statement, step.before, int(step.ruled_out[0])
    if said.claim is Claim.KNEW:
        last = telling.steps[number - 1]
        left, doubts = last.before, last.ruled_out
    elif said.claim in (Claim.OTHER_DOES, Claim.OTHER_DOESNT):
        doubts = left[knowledge.knows(said.other, left) == (said.claim is Claim.OTHER_DOESNT)]
    for seat in range(telling.rules.seats) if said.speaker is None else [said.speaker]:
        alike = knowledge.look_alike(seat, left, place)
        if said.claim in (Claim.KNOW, Claim.DONT_KNOW):
            knows = len(np.unique(telling.deck.hats[seat, alike])) == 1
            if knows == (said.claim is Claim.DONT_KNOW):
                return Example(seat, place, alike)
        elif len(found := np.intersect1d(alike, doubts)):
            return Example(seat, place, alike, int(found[0]))
    raise AssertionError("a deal is ruled out only if some speaker's statement is false on it")


def reason(telling: Telling, number: int) -> str:
    found, step = example(telling, number), telling.steps[number]
    if found is None:
        return _("That is true of every possibility that is left, so it rules nothing out.")
    said, name = step.statement, telling.names[found.seat]
    if found.doubt is None:
        options = words.listed(telling.options(found.seat, found.alike), "or")
        then = _own(said.claim, name, options)
    else:
        deal = telling.in_full(telling.deck.at(found.doubt))
        theirs = telling.knowledge.look_alike(said.other, step.before, found.doubt)
        options = words.listed(telling.options(said.other, theirs), "or")
        then = _sure(said.claim, name, deal, telling.names[said.other], options)
    return " ".join([telling.suppose(found.seat, found.place), then])


def _own(claim: Claim, name: str, options: str) -> str:
    if claim is Claim.DONT_KNOW:
        return _(
            "Then only {option} would fit, and {name} would know. But {name} doesn't know, so "
            "that is ruled out.",
            option=options,
            name=name,
        )
    return _(
        "Then {options} would still fit, and {name} couldn't tell which. But {name} does know, "
        "so that is ruled out.",
        options=options,
        name=name,
    )


def _sure(claim: Claim, name: str, deal: str, other: str, options: str) -> str:
    if claim is Claim.KNEW:
        return _(
            "Then, until the line before, {name} had to allow for {deal}, which would have made "
            "that line false. But {name} was already sure of it, so that is ruled out.",
            name=name,
            deal=deal,
        )
    if claim is Claim.OTHER_DOESNT:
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

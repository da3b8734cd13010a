"""What an author needs to hear about their puzzle for logicians."""

from collections import defaultdict

import numpy as np

from bot.screens import user_text, words
from puzzles.hats.knowledge import talking
from puzzles.hats.knowledge.dialogue import Verdict
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Outline, Statement
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _, ngettext

MOST_LINES, LONGEST_SHOWN = 6, 200


def of_riddle(outline: Outline, verdict: Verdict, listed: str | None = None) -> str:
    """`listed` shows the answers, and goes under their count."""
    if verdict.impossible is not None:
        return _(
            "It has no answer: statement {number}, `{text}`, can't be true at that point.",
            number=verdict.impossible + 1,
            text=_as_typed(outline.statements[verdict.impossible]),
        )
    count = len(verdict.answers)
    several = ngettext("It has {n:,} answer, not one.", "It has {n:,} answers, not one.", count)
    return words.lines(
        _("It has exactly one answer.") if count == 1 else several,
        listed,
        _idle(outline, verdict.idle),
    )


def offer(settled: Outline) -> str:
    text = _as_typed(settled.statements[-1])
    return _("Adding `{text}` at the end would leave exactly one.", text=text)


def _as_typed(said: Statement) -> str:
    """A formula may be long, and may have its author's words in it."""
    text = said.text()
    text = text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"
    return user_text.marked(text) if said.about else text


def _idle(outline: Outline, idle: list[int]) -> str | None:
    if len(idle) == 1:
        return _(
            "Statement {number}, `{text}`, is idle: leaving it out changes no answer.",
            number=idle[0] + 1,
            text=_as_typed(outline.statements[idle[0]]),
        )
    if idle:
        return _(
            "Statements {numbers} are idle: leaving out any one of them changes no answer.",
            numbers=words.listed([str(number + 1) for number in idle], most=12),
        )
    return None


def of_talk(puzzle: Puzzle, most_work: float, *, by_seat: bool = False) -> str:
    knowledge = Knowledge(puzzle.rules)
    first = talking.on_every_deal(knowledge, in_turn=puzzle.outline.in_turn, most_work=most_work)
    if first is None:
        return _("It is too large for me to play out every deal.")
    if not first.any():
        return _("Nobody ever comes to know their hat, on any deal.")
    summary = _(
        "Someone comes to know their hat on {some:,} of the {deals:,} deals, and everyone does on "
        "{all:,}. Whoever comes to know does so by round {round}.",
        some=int(first.any(axis=0).sum()),
        deals=len(knowledge.deck),
        all=int(first.all(axis=0).sum()),
        round=int(first.max()),
    )
    return words.lines(summary, *_by_seat(first)) if by_seat else summary


def _by_seat(first: Numbers) -> list[str]:
    """Seats that fare alike share a line."""
    alike = defaultdict[tuple[int, ...], list[int]](list)
    for seat, rounds in enumerate(first):
        alike[tuple(np.bincount(rounds).tolist())].append(seat)
    lines = [_when(seats, counts) for counts, seats in alike.items()]
    rest = len(lines) - MOST_LINES
    more = [ngettext("-# And {n} more", "-# And {n} more", rest)] if rest > 0 else []
    return [*lines[:MOST_LINES], *more]


def _when(seats: list[int], counts: tuple[int, ...]) -> str:
    """`counts` has the deals on which such a seat never knows, and then those for each round."""
    who, (never, *by_round) = words.seats(seats), counts
    if not by_round:
        return _("For {seats}, there is never a way to know.", seats=who)
    times = [
        ngettext("round {round} ({n:,} deal)", "round {round} ({n:,} deals)", n, round=number)
        for number, n in enumerate(by_round, 1)
        if n
    ]
    if never:
        times.append(ngettext("never ({n:,} deal)", "never ({n:,} deals)", never))
    when = words.listed(times, "or", most=8)
    return _("For {seats}, the time to know is {when}.", seats=who, when=when)

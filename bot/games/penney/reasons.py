"""Says in a sentence why a run wins, or takes as long as it does."""

from collections.abc import Sequence
from fractions import Fraction

from bot.screens import numbers
from puzzles.language import _
from puzzles.penney.coin import FAIR
from puzzles.penney.odds import chances, expected_tosses
from puzzles.penney.reasons import Cause, reason


def coin(heads: Fraction) -> str:
    if heads == FAIR:
        return _("fair coin")
    is_exact = (heads * 1000).denominator == 1
    return _("heads {chance}", chance=numbers.percent(heads) if is_exact else numbers.chance(heads))


def why(runs: Sequence[str], heads: Fraction) -> str:
    if len(runs) == 1:
        return _why_so_long(runs[0], heads)
    if len(runs) == 2:
        return why_it_wins(runs[0], runs[1], heads)
    by_run = dict(zip(runs, chances(runs, heads), strict=True))
    favourites = [run for run in runs if by_run[run] == max(by_run.values())]
    pairs = [(run, other) for run in favourites for other in runs if other not in favourites]
    if not pairs:
        return _("These runs balance out exactly, so none has an edge.")
    favourite, victim = max(pairs, key=lambda pair: chances(pair, heads)[0])
    if chances((favourite, victim), heads)[0] <= FAIR:
        return _(
            "{run} beats none of the rest alone, but here they get in one another's way.",
            run=favourite,
        )
    return why_it_wins(favourite, victim, heads)


def why_it_wins(one: str, other: str, heads: Fraction) -> str:
    found = reason(one, other, heads)
    runs = {"winner": found.winner, "loser": found.loser}
    match found.cause:
        case Cause.EVEN:
            return _("These two runs balance out exactly, so neither has an edge.")
        case Cause.INSIDE:
            return _(
                "**{loser}** has **{winner}** inside it, so it can never finish first.", **runs
            )
        case Cause.CUTS_OFF:
            return _(
                "**{winner}** ends with {shared}, which is how **{loser}** begins. So it often "
                "finishes just as {loser} gets started.",
                shared=found.shared,
                **runs,
            )
        case Cause.QUICKER:
            quick, slow = (numbers.average(expected_tosses([run], heads)) for run in runs.values())
            return _(
                "**{winner}** just turns up sooner. On average it takes {quick} tosses, and "
                "**{loser}** takes {slow}.",
                quick=quick,
                slow=slow,
                **runs,
            )


def _why_so_long(run: str, heads: Fraction) -> str:
    rarity = numbers.average(1 / (heads ** run.count("H") * (1 - heads) ** run.count("T")))
    often = _("Over many tosses, {run} comes once in {rarity} tosses.", run=run, rarity=rarity)
    shared = next((run[k:] for k in range(1, len(run)) if run.startswith(run[k:])), None)
    if shared is None:
        alone = _("It cannot overlap itself, so that is also the wait.")
        return f"{often} {alone}"
    clumps = _(
        "But it ends as it begins, with {shared}, so it comes in clumps with longer gaps.",
        shared=shared,
    )
    return f"{often} {clumps}"

"""Why a run wins, or takes as long as it does, in a sentence."""

from collections.abc import Sequence
from fractions import Fraction

from bot.screens import numbers
from puzzles.penney.coin import FAIR
from puzzles.penney.odds import chances, expected_tosses
from puzzles.penney.reasons import Cause, reason


def coin(heads: Fraction) -> str:
    if heads == FAIR:
        return "fair coin"
    is_exact = (heads * 1000).denominator == 1
    return f"heads {numbers.percent(heads) if is_exact else numbers.chance(heads)}"


def why(runs: Sequence[str], heads: Fraction) -> str:
    if len(runs) == 1:
        return _why_so_long(runs[0], heads)
    if len(runs) == 2:
        return why_it_wins(runs[0], runs[1], heads)
    by_run = dict(zip(runs, chances(runs, heads), strict=True))
    favourites = [run for run in runs if by_run[run] == max(by_run.values())]
    pairs = [(run, other) for run in favourites for other in runs if other not in favourites]
    if not pairs:
        return "Their waiting times and their overlaps balance exactly, so none has an edge."
    favourite, victim = max(pairs, key=lambda pair: chances(pair, heads)[0])
    if chances((favourite, victim), heads)[0] <= FAIR:
        return f"{favourite} beats none of the rest alone, but here they cut one another off."
    return f"For one thing, {why_it_wins(favourite, victim, heads)}"


def why_it_wins(one: str, other: str, heads: Fraction) -> str:
    found = reason(one, other, heads)
    winner, loser = f"**{found.winner}**", f"**{found.loser}**"
    match found.cause:
        case Cause.EVEN:
            return "Their waiting times and their overlaps balance exactly, so neither has an edge."
        case Cause.INSIDE:
            return f"{loser} has {winner} inside it, so it can never finish first."
        case Cause.CUTS_OFF:
            return (
                f"{winner} ends with {found.shared}, which is how {loser} begins, so it often "
                f"finishes just as {found.loser} is getting under way."
            )
        case Cause.QUICKER:
            quick, slow = (expected_tosses([run], heads) for run in (found.winner, found.loser))
            return (
                f"{winner} simply turns up sooner: alone it takes {numbers.average(quick)} tosses "
                f"on average, and {loser} takes {numbers.average(slow)}."
            )


def _why_so_long(run: str, heads: Fraction) -> str:
    rarity = 1 / (heads ** run.count("H") * (1 - heads) ** run.count("T"))
    text = f"In the long run, {run} comes once in {numbers.average(rarity)} tosses"
    shared = next((run[k:] for k in range(1, len(run)) if run.startswith(run[k:])), None)
    if shared is None:
        return f"{text}, and it cannot overlap itself, so that is the wait."
    return f"{text}, but it ends as it begins ({shared}), so it comes in clumps with longer gaps."

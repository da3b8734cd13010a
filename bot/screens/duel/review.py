"""The review of a duel: the odds, what was best, and what luck did."""

from fractions import Fraction
from typing import Any

from bot.screens import words
from puzzles.duel.board import Best, Odds
from puzzles.duel.game import Finish

EVEN = Fraction(1, 2)


def lessons(finish: Finish[Any], race: str) -> str:
    return words.lines(
        f"🎯 **The odds.** {_odds(finish, race)}",
        f"🧠 **Best play.** {_reply(finish)} {_opening(finish)}",
        f"🍀 **Luck.** {_luck(finish)}",
    )


def _for_favourite(finish: Finish[Any]) -> tuple[int, Odds, Odds]:
    """The likelier winner's seat, with its odds for one race and for the match."""
    race, match = finish.review.race, finish.review.match
    if race.share >= EVEN:
        return 1, race, match
    return 0, Odds(*reversed(race)), Odds(*reversed(match))


def _odds(finish: Finish[Any], race: str) -> str:
    seat, once, match = _for_favourite(finish)
    pick, other = finish.picks[seat], finish.picks[1 - seat]
    if once.win == once.loss:
        text = f"{other} and {pick} are evenly matched: each wins {words.chance(once.win)}"
    else:
        text = f"{pick} beats {other} in {words.chance(once.win)}"
    text += f" of {race}s" + (f", and {words.chance(once.tie)} are tied." if once.tie else ".")
    if len(finish.races) > 1 and once.win != once.loss:
        text += (
            f" Over {len(finish.races)}, it comes out ahead {words.percent(match.win)} of the time."
        )
    return text


def _reply(finish: Finish[Any]) -> str:
    opening, reply = finish.picks
    best = finish.review.best_reply
    if best.share <= EVEN:
        return f"Nothing on this board beats {opening}."
    if reply in best.picks:
        return f"{reply} was {'the' if len(best.picks) == 1 else 'a'} best reply."
    return f"The best reply to {opening} was {_either(best)}, at {words.chance(best.share)}."


def _opening(finish: Finish[Any]) -> str:
    best = finish.review.best_opening
    if best.share >= EVEN:
        return f"Opening with {_either(best)} cannot be beaten."
    return f"Going first is the trap: no opening is sure of more than {words.chance(best.share)}."


def _luck(finish: Finish[Any]) -> str:
    seat, once, _ = _for_favourite(finish)
    races, scored = len(finish.races), finish.points[seat]
    expected = once.share * races
    # Within a fair coin's standard deviation, a score is nothing to remark on.
    if (scored - expected) ** 2 <= Fraction(races, 4):
        verdict = "no surprise"
    else:
        verdict = "a lucky day" if scored > expected else "an unlucky day"
    return (
        f"On average {finish.picks[seat]} scores {words.average(expected)} of {races}. "
        f"It scored {words.points(scored)}: {verdict}."
    )


def _either(best: Best) -> str:
    return words.listed(best.picks, "or", most=4)

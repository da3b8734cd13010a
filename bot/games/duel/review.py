"""The review of a duel: the odds, what was best, and what luck did."""

from fractions import Fraction

from bot.screens import numbers, words
from bot.screens.parts import Part
from puzzles.duel.best import Best
from puzzles.duel.board import Options, RaceT
from puzzles.duel.equilibrium import Mix
from puzzles.duel.game import Finish
from puzzles.duel.review import match_odds

EVEN = Fraction(1, 2)
SHORT_MIX = 5


def lessons(board: Options, finish: Finish[RaceT], race: str) -> str:
    review = finish.review
    if review.mix:
        odds, best = _pair_odds(board, finish, race), _mix(review.mix)
    elif review.best_opening and review.best_reply:
        odds = _pair_odds(board, finish, race)
        best = f"{_reply(finish, review.best_reply)} {_opening(finish, review.best_opening)}"
    else:
        odds, best = _party_odds(finish, race), _last_pick(finish)
    return words.lines(f"🎯 **The odds.** {odds}", f"🧠 **Best play.** {best}", luck(finish))


def luck(finish: Finish[RaceT]) -> str:
    seat, races = _favourite(finish), len(finish.races)
    expected, scored = finish.review.expected[seat] * races, finish.points[seat]
    # Within a fair coin's standard deviation, a score is nothing to remark on.
    if (scored - expected) ** 2 <= Fraction(races, 4):
        verdict = "no surprise"
    else:
        verdict = f"luck was {'with' if scored > expected else 'against'} it"
    return (
        f"🍀 **Luck.** On average {finish.picks[seat]} scores {numbers.average(expected)} here. "
        f"It scored {numbers.points(scored)}: {verdict}."
    )


def whole_mix(finish: Finish[RaceT]) -> list[Part]:
    """For the explanation, where the review had no room for it."""
    mix = finish.review.mix
    if mix is None or len(mix.chances) <= SHORT_MIX:
        return []
    return [f"**The whole mix** for sealed picks: {_shares(mix, len(mix.chances))}."]


def _favourite(finish: Finish[RaceT]) -> int:
    expected = finish.review.expected
    return max(range(len(expected)), key=expected.__getitem__)


def _pair_odds(board: Options, finish: Finish[RaceT], race: str) -> str:
    seat = _favourite(finish)
    pick, other = finish.picks[seat], finish.picks[1 - seat]
    once = board.odds(pick, other)
    if once.tie == 1:
        return f"With these picks, every {race} is a tie."
    ties = f", and {numbers.chance(once.tie)} are tied" if once.tie else ""
    if once.win == once.loss:
        return f"An even match: each side wins {numbers.chance(once.win)} of {race}s{ties}."
    text = f"{pick} beats {other} in {numbers.chance(once.win)} of {race}s{ties}."
    if (races := len(finish.races)) > 1:
        match = match_odds(once, races)
        level = f", and level {numbers.percent(match.tie)}" if match.tie else ""
        text += f" Over {races}, it ends ahead {numbers.percent(match.win)} of the time{level}."
    return text


def _reply(finish: Finish[RaceT], best: Best) -> str:
    opening, reply = finish.picks
    if best.share <= EVEN:
        return f"Nothing on this board beats {opening}."
    if reply in best.picks:
        return f"{reply} was {'the' if len(best.picks) == 1 else 'a'} best reply."
    share = numbers.chance(best.share)
    return f"The best reply to {opening} was {_either(best)}, for {share} of the points."


def _opening(finish: Finish[RaceT], best: Best) -> str:
    if best.share >= EVEN:
        return f"Here the safe opening is {_either(best)}, which cannot be beaten."
    limit = f"opening is sure of more than {numbers.chance(best.share)}."
    fell_for_it = finish.review.expected[0] < EVEN
    return f"Going first is the trap: no {limit}" if fell_for_it else f"No {limit}"


def _mix(mix: Mix) -> str:
    if len(mix.chances) == 1:
        return f"Always pick {next(iter(mix.chances))}: nothing on this board beats it."
    return f"Leave it to chance. Nothing beats this mix on average: {_shares(mix, SHORT_MIX)}."


def _shares(mix: Mix, most: int) -> str:
    show = numbers.chance if mix.exact else numbers.percent
    shares = [f"{option} {show(chance)}" for option, chance in mix.chances.items()]
    return ("" if mix.exact else "about ") + words.listed(shares, most=most)


def _party_odds(finish: Finish[RaceT], race: str) -> str:
    expected = finish.review.expected
    shares = [
        f"{pick}: {numbers.chance(points / sum(expected))}"
        for pick, points in zip(finish.picks, expected, strict=True)
    ]
    return words.lines(f"Each pick's average share of a {race}'s points:", *shares)


def _last_pick(finish: Finish[RaceT]) -> str:
    best = finish.review.best_reply
    assert best is not None
    if finish.picks[-1] in best.picks:
        return f"The last seat sees every pick, and {finish.picks[-1]} was as good as any left."
    share = numbers.chance(best.share / sum(finish.review.expected))
    return f"The last seat sees every pick. Its best was {_either(best)}, for a share of {share}."


def _either(best: Best) -> str:
    return words.listed(best.picks, "or", most=4)

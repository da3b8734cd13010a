"""The answers to /penney odds, best, table and simulate."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from bot.games.penney import pictures, reasons
from bot.screens import numbers, simulation, words
from bot.screens.parts import Part, Screen
from bot.screens.pictures import charts, heat, palette
from puzzles import penney
from puzzles.penney.coin import FAIR
from puzzles.penney.odds import all_runs, best_of, reply_chances
from puzzles.penney.races import traces

LONGEST_LABELLED = 4


def odds(runs: Sequence[str], heads: Fraction) -> Screen:
    title = "Waiting for a run" if len(runs) == 1 else "Which comes first?"
    heading = f"## 🪙 {title}\n-# {_coin(heads)}"
    tosses = numbers.amount(penney.expected_tosses(runs, heads))
    why = f"🧠 **Why.** {reasons.why(runs, heads)}"
    if len(runs) == 1:
        wait = f"**{runs[0]}** takes {tosses} tosses to turn up, on average."
        return Screen([heading, wait, pictures.run(runs[0]), why], palette.GOLD)
    chances = dict(zip(runs, penney.win_chances(runs, heads), strict=True))
    rows = (
        f"**{run}** wins {numbers.chance(chance)}\n"
        f"-# Alone, it waits {numbers.amount(penney.expected_tosses([run], heads))} tosses"
        for run, chance in chances.items()
    )
    length = f"⏱️ A race lasts {tosses} {'toss' if tosses == '1' else 'tosses'} on average."
    parts: list[Part] = [
        heading,
        words.lines(*rows),
        charts.bars(chances),
        words.lines(length, why),
    ]
    return Screen(parts, palette.GOLD)


def best(opening: str, heads: Fraction) -> Screen:
    by_reply = reply_chances(opening, heads)
    replies, chance = best_of(by_reply)
    named = words.listed([f"**{reply}**" for reply in replies], "or", most=5)
    verdict = f"Reply with {named}, which comes first in {numbers.chance(chance)} of races."
    parts: list[Part] = [
        f"## 🪙 The best reply to {opening}\n-# {_coin(heads)}",
        verdict if chance > FAIR else f"No run of this length beats {opening}. {verdict}",
        charts.top_bars(by_reply),
        f"🧠 **Why.** {reasons.why_it_wins(replies[0], opening, heads)}",
    ]
    return Screen(parts, palette.GOLD)


def table(length: int) -> Screen:
    tops, bottoms = penney.table(length)
    runs, shares = all_runs(length), tops / bottoms
    # Equal fractions of small whole numbers divide to equal floats, so these comparisons are exact.
    worst_cases = np.where(np.eye(len(runs)), 1, shares)
    safest = np.flatnonzero(worst_cases.min(axis=1) == worst_cases.min(axis=1).max())

    def cell(row: int, column: int) -> Fraction:
        return Fraction(int(tops[row, column]), int(bottoms[row, column]))

    alt = f"A heat map of every run of {length} against every other."
    if length <= LONGEST_LABELLED:
        cells = [[cell(i, j) for j in range(len(runs))] for i in range(len(runs))]
        picture = heat.labelled(runs, cells, alt)
    else:
        picture = heat.dense([run + "..." for run in all_runs(2)], shares, alt)
    guarantee = cell(safest[0], worst_cases[safest[0]].argmin())
    winner, loser = np.unravel_index(shares.argmax(), shares.shape)
    facts = words.lines(
        f"🛡️ **Safest opening.** {words.listed([runs[run] for run in safest], 'or', most=4)}: "
        f"{numbers.chance(guarantee)} against the best reply.",
        f"💥 **Most one-sided.** {runs[winner]} against {runs[loser]}: "
        f"{numbers.chance(cell(int(winner), int(loser)))}.",
    )
    heading = f"## 🪙 Every run of {length}\n-# Fair coin · each row against each column"
    return Screen([heading, picture, facts], palette.GOLD)


def simulate(runs: Sequence[str], races: int, heads: Fraction) -> Screen:
    heading = f"## 🪙 {words.count(races, 'simulated race')}\n-# {_coin(heads)}"
    by_name = dict(zip((f"**{run}**" for run in runs), traces(runs, races, heads), strict=True))
    return Screen([heading, *simulation.report(by_name, "races")], palette.GOLD)


def _coin(heads: Fraction) -> str:
    return reasons.coin(heads).capitalize()

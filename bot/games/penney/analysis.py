"""Answers /penney odds, best, table and simulate."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

import numpy as np

from bot.games.penney import pictures, reasons
from bot.screens import numbers, simulation, words
from bot.screens.parts import Part, Screen
from bot.screens.pictures import charts, heat, palette
from puzzles import penney
from puzzles.language import _, ngettext
from puzzles.penney.coin import FAIR
from puzzles.penney.odds import all_runs, best_of, chances, reply_chances
from puzzles.penney.races import traces

LONGEST_LABELLED = 4


def odds(runs: Sequence[str], heads: Fraction) -> Screen:
    title = _("Waiting for a run") if len(runs) == 1 else _("Which turns up first?")
    mean = penney.expected_tosses(runs, heads)
    why = _("🧠 **Why?** {reason}", reason=reasons.why(runs, heads))
    if len(runs) == 1:
        wait = _(
            "On average, **{run}** takes {tosses} tosses to turn up.",
            run=runs[0],
            tosses=numbers.amount(mean),
        )
        return Screen([_heading(title, heads), wait, pictures.run(runs[0]), why], palette.GOLD)
    by_run = dict(zip(runs, penney.win_chances(runs, heads), strict=True))
    rows = (
        _(
            "**{run}** wins {chance}\n-# By itself, it takes {tosses} tosses on average",
            run=run,
            chance=numbers.chance(chance),
            tosses=numbers.amount(penney.expected_tosses([run], heads)),
        )
        for run, chance in by_run.items()
    )
    length = ngettext(
        "⏱️ A race lasts {tosses} toss on average.",
        "⏱️ A race lasts {tosses} tosses on average.",
        ceil(mean),
        tosses=numbers.amount(mean),
    )
    parts: list[Part] = [
        _heading(title, heads),
        words.lines(*rows),
        charts.bars(by_run),
        words.lines(length, why),
    ]
    return Screen(parts, palette.GOLD)


def best(rivals: Sequence[str], heads: Fraction) -> Screen:
    by_reply, named = reply_chances(rivals, heads), words.listed(rivals)
    replies, chance = best_of(by_reply)
    verdict = _(
        "Reply with {runs}, which turns up first in {chance} of races.",
        runs=words.listed([f"**{reply}**" for reply in replies], "or", most=5),
        chance=numbers.chance(chance),
    )
    if len(rivals) > 1:
        race = [replies[0], *rivals]
        theirs = zip(rivals, chances(race, heads)[1:], strict=True)
        left = words.listed([f"{run} {numbers.chance(each)}" for run, each in theirs])
        verdict += "\n" + _("Against {run}, the rivals get: {shares}.", run=race[0], shares=left)
    elif chance <= FAIR:
        verdict = _("No run of this length beats {run}.", run=named) + f" {verdict}"
    parts: list[Part] = [
        _heading(_("The best reply to {run}", run=named), heads),
        verdict,
        charts.top_bars(by_reply),
    ]
    if len(rivals) == 1:
        parts.append(_("🧠 **Why?** {reason}", reason=reasons.why([replies[0], *rivals], heads)))
    return Screen(parts, palette.GOLD)


def table(length: int) -> Screen:
    tops, bottoms = penney.table(length)
    runs, shares = all_runs(length), tops / bottoms
    # Equal fractions of small whole numbers divide to equal floats, so these comparisons are exact.
    worst_cases = np.where(np.eye(len(runs)), 1, shares)
    safest = np.flatnonzero(worst_cases.min(axis=1) == worst_cases.min(axis=1).max())

    def cell(row: int, column: int) -> Fraction:
        return Fraction(int(tops[row, column]), int(bottoms[row, column]))

    alt = _("A heat map of every run of {length} against every other.", length=length)
    if length <= LONGEST_LABELLED:
        cells = [[cell(i, j) for j in range(len(runs))] for i in range(len(runs))]
        picture = heat.labelled(runs, cells, alt)
    else:
        picture = heat.dense([run + "..." for run in all_runs(2)], shares, alt)
    guarantee = cell(safest[0], worst_cases[safest[0]].argmin())
    winner, loser = np.unravel_index(shares.argmax(), shares.shape)
    facts = words.lines(
        _(
            "🛡️ **The safest first pick** is {runs}. It wins {chance} against the best reply.",
            runs=words.listed([runs[run] for run in safest], "or", most=4),
            chance=numbers.chance(guarantee),
        ),
        _(
            "💥 **The most one-sided race:** {winner} beats {loser} {chance} of the time.",
            winner=runs[winner],
            loser=runs[loser],
            chance=numbers.chance(cell(int(winner), int(loser))),
        ),
    )
    heading = _heading(_("Every run of {length}", length=length), FAIR)
    key = _("How often the run on the left turns up before the run on top.")
    return Screen([heading, key, picture, facts], palette.GOLD)


def simulate(runs: Sequence[str], races: int, heads: Fraction) -> Screen:
    heading = _heading(ngettext("{n:,} simulated race", "{n:,} simulated races", races), heads)
    names = (_("**{run}** won", run=run) for run in runs)
    by_name = dict(zip(names, traces(runs, races, heads), strict=True))
    return Screen([heading, *simulation.report(by_name, _("races so far"))], palette.GOLD)


def _heading(title: str, heads: Fraction) -> str:
    coin = reasons.coin(heads)
    return f"## 🪙 {title}\n-# {coin[0].upper()}{coin[1:]}"

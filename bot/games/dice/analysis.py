"""The answers to /dice odds and simulate."""

from collections.abc import Sequence
from itertools import combinations, permutations

from bot.games.dice import sets
from bot.screens import numbers, simulation, words
from bot.screens.parts import Part, Picture, Screen
from bot.screens.pictures import charts, heat, palette, wheel
from puzzles.dice import odds_table
from puzzles.dice.cycles import Cycle, cycles
from puzzles.dice.sets import Die
from puzzles.dice.throws import traces
from puzzles.duel.board import Odds

OddsTable = Sequence[Sequence[Odds]]

MOST_DICE_IN_FULL = 5
"""With more, each pair's odds are left to the picture."""


def odds(dice: Sequence[Die], rolls: int) -> Screen:
    table = odds_table([die.faces for die in dice], rolls)
    names, found = [die.name for die in dice], cycles(table)
    means = (
        f"**{die.name}** {sets.spelled(die.faces)} · mean {numbers.amount(die.mean)}"
        for die in dice
    )
    terms = f"{sets.rolled(rolls)} · means are for one roll" if rolls > 1 else "One roll each"
    heading = f"## 🎲 {sets.title(dice)}\n-# {terms}"
    parts: list[Part] = [heading, words.lines(*means)]
    if len(dice) == 2:
        win, tie, loss = table[0][1]
        parts += [charts.bars({f"{names[0]} wins": win, "Tie": tie, f"{names[1]} wins": loss})]
        return Screen([*parts, _pair(names, table, 0, 1)], palette.TEAL)
    if len(dice) <= MOST_DICE_IN_FULL:
        pairs = [_pair(names, table, *pair) for pair in combinations(range(len(dice)), 2)]
    else:
        pairs = [_victims(names, table, die) for die in range(len(dice))]
    wins = [[odds.win for odds in row] for row in table]
    shades = [[odds.share for odds in row] for row in table]
    parts += [
        heat.labelled(names, wins, "Each row's chance of beating each column.", shades),
        words.lines("-# The row's chance of beating the column", *pairs),
        who_beats_whom(names, table, found),
        cycles_in_words(names, table, found),
    ]
    return Screen(parts, palette.TEAL)


def simulate(dice: Sequence[Die], throws: int, rolls: int) -> Screen:
    terms = words.dotted(sets.title(dice), sets.rolled(rolls))
    by_name = {
        f"**{dice[i].name}** beat **{dice[j].name}**": trace
        for (i, j), trace in traces(dice, throws, rolls).items()
    }
    heading = f"## 🎲 {words.count(throws, 'simulated throw')}\n-# {terms}"
    return Screen([heading, *simulation.report(by_name, "throws")], palette.TEAL)


def who_beats_whom(names: Sequence[str], table: OddsTable, found: Sequence[Cycle]) -> Picture:
    """The longest cycle runs round the rim."""
    rim = found[-1] if found else ()
    order = [*rim, *(die for die in range(len(names)) if die not in rim)]
    on_rim = set(zip(rim, rim[1:] + rim[:1], strict=True))
    arrows = [
        wheel.Arrow(names[i], names[j], table[i][j].win, bold=not rim or (i, j) in on_rim)
        for i, j in permutations(order, 2)
        if table[i][j].win > table[i][j].loss
    ]
    return wheel.circle([names[die] for die in order], arrows)


def cycles_in_words(names: Sequence[str], table: OddsTable, found: Sequence[Cycle]) -> str:
    def written(cycle: Cycle) -> str:
        return " → ".join(names[die] for die in (*cycle, cycle[0]))

    if len(found) > 1:
        lines = [
            f"🔄 **Shortest cycle.** {written(found[0])}",
            f"🔄 **Longest cycle.** {written(found[-1])}",
        ]
    elif found:
        lines = [f"🔄 **A cycle.** {written(found[0])}"]
    else:
        lines = ["➡️ **No cycle.** These dice never go round in a circle."]
    unbeaten = [
        name for name, row in zip(names, table, strict=True) if all(o.win >= o.loss for o in row)
    ]
    verdict = (
        f"Nothing here beats {words.listed(unbeaten, 'or', most=10)}."
        if unbeaten
        else "Every die is beaten by another."
    )
    return words.lines(*lines, verdict)


def _pair(names: Sequence[str], table: OddsTable, i: int, j: int) -> str:
    if table[i][j].win < table[i][j].loss:
        i, j = j, i
    win, tie, loss = table[i][j]
    ties = f", ties {numbers.chance(tie)}" if tie else ""
    if win == loss:
        return f"{names[i]} and {names[j]} are even: {numbers.chance(win)} each{ties}"
    return f"{names[i]} beats {names[j]}: {numbers.chance(win)}{ties}"


def _victims(names: Sequence[str], table: OddsTable, die: int) -> str:
    beaten = [name for name, odds in zip(names, table[die], strict=True) if odds.win > odds.loss]
    return f"{names[die]} beats {words.listed(beaten, most=9) if beaten else 'none'}"

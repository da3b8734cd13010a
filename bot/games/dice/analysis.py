"""Answers /dice odds and simulate."""

from collections.abc import Sequence
from itertools import combinations, permutations

from bot.games.dice import pictures, sets
from bot.screens import numbers, simulation, words
from bot.screens.parts import Part, Picture, Screen
from bot.screens.pictures import charts, heat, palette, wheel
from puzzles.dice import odds_table
from puzzles.dice.cycles import Cycle, cycles
from puzzles.dice.sets import Die
from puzzles.dice.throws import traces
from puzzles.duel.board import Odds
from puzzles.language import N_, _, ngettext

OddsTable = Sequence[Sequence[Odds]]

MOST_DICE_IN_FULL = 5
"""With more dice than this, each pair's odds are left to the picture."""
ARROWS = N_("-# Each arrow points from a die to one that it beats.")


def odds(dice: Sequence[Die], rolls: int) -> Screen:
    table = odds_table([die.faces for die in dice], rolls)
    names, found = [pictures.named(die.name) for die in dice], cycles(table)
    means = (
        _(
            "**{die}** {faces} · average {mean}",
            die=name,
            faces=sets.spelled(die.faces),
            mean=numbers.amount(die.mean),
        )
        for name, die in zip(names, dice, strict=True)
    )
    terms = _("One roll each")
    if rolls > 1:
        terms = words.dotted(sets.rolled(rolls), _("averages are for one roll"))
    parts: list[Part] = [f"## 🎲 {sets.title(dice)}\n-# {terms}", words.lines(*means)]
    if len(dice) == 2:
        win, tie, loss = table[0][1]
        first, second = (_("{die} wins", die=name) for name in names)
        parts += [charts.bars({first: win, _("Tie"): tie, second: loss})]
        return Screen([*parts, _pair(names, table, 0, 1)], palette.TEAL)
    if len(dice) <= MOST_DICE_IN_FULL:
        pairs = [_pair(names, table, *pair) for pair in combinations(range(len(dice)), 2)]
    else:
        pairs = [_victims(names, table, die) for die in range(len(dice))]
    wins = [[odds.win for odds in row] for row in table]
    shades = [[odds.share for odds in row] for row in table]
    key = _("How often the die on the left beats the die on top.")
    parts += [
        heat.labelled(names, wins, key, shades),
        words.lines(f"-# {key}", *pairs),
        who_beats_whom(names, table, found),
        words.lines(_(ARROWS), _cycles(names, found), best_die(names, table)),
    ]
    return Screen(parts, palette.TEAL)


def simulate(dice: Sequence[Die], throws: int, rolls: int) -> Screen:
    terms = words.dotted(sets.title(dice), sets.rolled(rolls))
    names = [pictures.named(die.name) for die in dice]
    by_name = {
        _("**{die}** beat **{other}**", die=names[i], other=names[j]): trace
        for (i, j), trace in traces(dice, throws, rolls).items()
    }
    title = ngettext("{n:,} simulated throw", "{n:,} simulated throws", throws)
    report = simulation.report(by_name, _("throws so far"))
    return Screen([f"## 🎲 {title}\n-# {terms}", *report], palette.TEAL)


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


def unbeaten(table: OddsTable) -> list[int]:
    return [die for die, row in enumerate(table) if all(odds.win >= odds.loss for odds in row)]


def best_die(names: Sequence[str], table: OddsTable) -> str:
    if best := [names[die] for die in unbeaten(table)]:
        return _("Nothing here beats {dice}.", dice=words.listed(best, "or", most=10))
    return _("Every die is beaten by another.")


def edge(die: str, other: str, odds: Odds) -> str:
    values = {"die": die, "other": other, "chance": numbers.chance(odds.win)}
    if odds.tie:
        return _(
            "{die} beats {other} in {chance} of throws, and {ties} are tied.",
            ties=numbers.chance(odds.tie),
            **values,
        )
    return _("{die} beats {other} in {chance} of throws.", **values)


def _cycles(names: Sequence[str], found: Sequence[Cycle]) -> str:
    written = [" → ".join(names[die] for die in (*cycle, cycle[0])) for cycle in found]
    if not found:
        return _("➡️ **No circle.** These dice never beat one another in a ring.")
    return words.lines(
        _("🔄 **A circle,** where each beats the next: {dice}", dice=written[0]),
        _("🔄 **The longest circle:** {dice}", dice=written[-1]) if len(found) > 1 else None,
    )


def _pair(names: Sequence[str], table: OddsTable, i: int, j: int) -> str:
    if table[i][j].win < table[i][j].loss:
        i, j = j, i
    win, tie, loss = table[i][j]
    values = {"die": names[i], "other": names[j], "chance": numbers.chance(win)}
    if win == loss:
        text = _("{die} and {other} are even: each wins {chance}", **values)
    else:
        text = _("{die} beats {other}: {chance}", **values)
    return words.dotted(text, _("ties {chance}", chance=numbers.chance(tie)) if tie else None)


def _victims(names: Sequence[str], table: OddsTable, die: int) -> str:
    beaten = [name for name, odds in zip(names, table[die], strict=True) if odds.win > odds.loss]
    if not beaten:
        return _("{die} beats none", die=names[die])
    return _("{die} beats {others}", die=names[die], others=words.listed(beaten, most=9))

"""The answers to /hats solve and simulate."""

from fractions import Fraction

from bot.games.hats import colours as colour_words
from bot.games.hats import figures, plans
from bot.screens import numbers, words
from bot.screens.parts import Part, Screen
from bot.screens.pictures import charts, palette
from puzzles.hats.games import line
from puzzles.hats.games.team import Played
from puzzles.hats.model.colours import colour_name
from puzzles.hats.model.rules import Deal, Rules, Score, in_a_line
from puzzles.language import _, ngettext

MOST_STEPS = 12


def solve(hats: Deal, in_play: tuple[int, ...]) -> Screen:
    # The plan counts with each colour's place among those in play.
    colours, places = len(in_play), tuple(map(in_play.index, hats))
    called = line.shout(places, colours)
    calls = [in_play[place] for place in called]
    steps = [_step(seat, places, called, in_play) for seat in range(min(len(hats), MOST_STEPS))]
    rest = len(hats) - len(steps)
    terms = words.dotted(_("Shout"), ngettext("{n} colour", "{n} colours", colours))
    parts: list[Part] = [
        words.lines(_("## 🎩 A line of {seats}, worked out", seats=len(hats)), f"-# {terms}"),
        _(
            "**Hats** {hats}\n**Calls** {calls}",
            hats=colour_words.in_order(hats),
            calls=colour_words.in_order(calls),
        ),
        figures.revealed(Rules(colours, in_a_line(len(hats)), Score()), Played(hats, tuple(calls))),
        _("🧠 **The plan.** {plan}", plan=plans.shout_with_points(colours, in_play)),
        words.lines(
            *steps,
            ngettext("…and so on for {n} more seat.", "…and so on for {n} more seats.", rest)
            if rest
            else None,
        ),
        _("**Everyone is right.** Seat 1 was lucky.")
        if hats[0] == calls[0]
        else _("**Only seat 1 is wrong.**"),
    ]
    return Screen(parts, palette.CORAL)


def _step(seat: int, hats: Deal, calls: list[int], in_play: tuple[int, ...]) -> str:
    ahead, own = sum(hats[seat + 1 :]), calls[seat]
    colour = colour_name(in_play[own])
    if len(in_play) == 2:
        return _(
            "**Seat {seat}** sees {seen} and has heard {heard}, so says {colour}.",
            seat=seat + 1,
            seen=ahead,
            heard=sum(calls[:seat]),
            colour=colour,
        )
    if seat == 0:
        return _(
            "**Seat 1** sees a total of {total}. That leaves **{over}** over, so it says {colour}.",
            total=ahead,
            over=own,
            colour=colour,
        )
    known = ahead + sum(calls[1:seat])
    return _(
        "**Seat {seat}** counts {known}, and needs **{own}** more to leave {over} over: {colour}.",
        seat=seat + 1,
        known=known,
        own=own,
        over=calls[0],
        colour=colour,
    )


def simulate(seats: int, colours: int, deals: int) -> Screen:
    freed = line.simulate(seats, colours, deals)
    ways = {
        _("Shout"): (freed.shouting, seats - 1 + Fraction(1, colours)),
        _("Whisper"): (freed.whispering, Fraction(seats, colours)),
    }
    rows = []
    for name, (tally, exact) in ways.items():
        mean = Fraction(sum(right * times for right, times in enumerate(tally)), deals)
        worst = next(right for right, times in enumerate(tally) if times)
        rows.append(
            _(
                "**{way}**: an estimated {mean:.2f} right on average\n-# The true average is "
                "{exact}. The worst deal here had {worst} right.",
                way=name,
                mean=float(mean),
                exact=numbers.amount(exact),
                worst=worst,
            )
        )
    terms = words.dotted(
        ngettext("{n} seat", "{n} seats", seats),
        ngettext("{n} colour", "{n} colours", colours),
        ngettext("{n:,} simulated deal", "{n:,} simulated deals", deals),
    )
    parts: list[Part] = [
        words.lines(_("## 🎩 Shout against whisper"), f"-# {terms}"),
        _("Everyone in a line guesses their own hat. Does it help to hear the guesses behind you?"),
        words.lines(*rows),
        charts.tallies({name: tally for name, (tally, __) in ways.items()}, _("right answers")),
        _("Hearing is everything. Seat 1 uses its guess as a code, and all the rest are right."),
    ]
    return Screen(parts, palette.CORAL)

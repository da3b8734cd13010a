"""The answers to /hats solve and simulate."""

from fractions import Fraction

from bot.games.hats import colours as colour_words
from bot.games.hats import figures, plans
from bot.screens import numbers, words
from bot.screens.parts import Part, Screen
from bot.screens.pictures import charts, palette
from puzzles.hats import line
from puzzles.hats.game import Played
from puzzles.hats.modes import puzzle_for
from puzzles.hats.rules import Deal

MOST_STEPS = 12


def solve(hats: Deal, in_play: tuple[int, ...]) -> Screen:
    # The plan counts with each colour's place among those in play.
    colours, places = len(in_play), tuple(map(in_play.index, hats))
    rules, called = puzzle_for("shout", len(hats), colours).rules, line.shout(places, colours)
    calls = [in_play[place] for place in called]
    steps = [
        f"**Seat {seat + 1}:** {plans.shout_sum(rules.situation(seat, places, called), colours)}: "
        f"{colour_words.named(call)}"
        for seat, call in enumerate(calls[:MOST_STEPS])
    ]
    rest = len(hats) - len(steps)
    right = sum(hat == call for hat, call in zip(hats, calls, strict=True))
    luck = "Seat 1 happens to be right too." if right == len(hats) else "Only seat 1 is wrong."
    parts: list[Part] = [
        f"## 🎩 A line of {len(hats)}, worked out\n-# Shout · {colours} colours",
        f"**Hats** {colour_words.in_order(hats)}\n**Calls** {colour_words.in_order(calls)}",
        figures.revealed("shout", Played(hats, tuple(calls))),
        f"🧠 **The plan.** {plans.shout_with_numbers(colours, in_play)}",
        words.lines(
            f"-# {plans.SHOUT_TERMS}",
            *steps,
            f"…and so on for {words.count(rest, 'more seat')}." if rest else None,
        ),
        f"**{right} of {len(hats)} right.** {luck}",
    ]
    return Screen(parts, palette.CORAL)


def simulate(seats: int, colours: int, deals: int) -> Screen:
    freed = line.simulate(seats, colours, deals)
    ways = {
        "Shout": (freed.shouting, seats - 1 + Fraction(1, colours)),
        "Whisper": (freed.whispering, Fraction(seats, colours)),
    }
    rows = []
    for name, (tally, exact) in ways.items():
        mean = Fraction(sum(right * times for right, times in enumerate(tally)), deals)
        worst = next(right for right, times in enumerate(tally) if times)
        rows.append(
            f"**{name}**: an estimated {float(mean):.2f} right on average\n"
            f"-# Exactly {numbers.amount(exact)} · the worst deal here had {worst}"
        )
    terms = words.dotted(
        f"{seats} seats", f"{colours} colours", words.count(deals, "simulated deal")
    )
    parts: list[Part] = [
        f"## 🎩 Shout against whisper\n-# {terms}",
        words.lines(*rows),
        charts.tallies({name: tally for name, (tally, _) in ways.items()}, "right answers"),
        "Hearing is everything: seat 1 gives up one guess, and all the rest go free.",
    ]
    return Screen(parts, palette.CORAL)

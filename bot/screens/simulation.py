"""Shows a simulation's estimates, beside the exact values."""

from collections.abc import Mapping

from bot.screens import numbers, words
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.language import _, ngettext
from puzzles.simulation import Trace


def report(by_name: Mapping[str, Trace], across: str) -> list[Part]:
    """`across` labels the chart's count of trials."""
    rows = (
        ngettext(
            "`{number}` {name}: {n:,} time\n-# Estimate {estimate} · true chance {exact}",
            "`{number}` {name}: {n:,} times\n-# Estimate {estimate} · true chance {exact}",
            trace.hits[-1],
            number=number,
            name=name,
            estimate=numbers.percent(trace.estimate),
            exact=numbers.chance(trace.exact),
        )
        for number, (name, trace) in enumerate(by_name.items(), 1)
    )
    return [
        words.lines(*rows),
        charts.settling(list(by_name.values()), across),
        _("-# Each line is an estimate. It settles toward its dashes, which mark the true chance."),
    ]

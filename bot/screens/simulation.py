"""A simulation's estimates, beside the exact values."""

from collections.abc import Mapping

from bot.screens import numbers, words
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.simulation import Trace


def report(by_name: Mapping[str, Trace], trials: str) -> list[Part]:
    rows = (
        f"`{number}` {name}: estimate {numbers.percent(trace.estimate)}\n"
        f"-# {words.count(trace.hits[-1], 'time')} · exactly {numbers.chance(trace.exact)}"
        for number, (name, trace) in enumerate(by_name.items(), 1)
    )
    return [
        words.lines(*rows),
        charts.settling(list(by_name.values()), trials),
        "-# Each line is an estimate as it settles. Its dashes are the exact value.",
    ]

"""Who sails when, explained night by night: the answer to /island solve."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.games.island import pictures
from bot.screens import words
from bot.screens.parts import Part, Screen
from bot.screens.pictures import palette
from puzzles.island.story import Claim, Clue, Item, Removal
from puzzles.island.timeline import Night, explain

LONGEST_STORY = 2600
"""Characters of explanation, which leaves room in a message for the rest."""

QUIET_NIGHTS_IN_FULL = 6


def solve(counts: Mapping[str, int], story: Sequence[Item]) -> Screen:
    heading = f"## 🏝️ Who sails when?\n-# {_world(list(counts), list(counts.values()))}"
    return Screen([heading, *explained(counts, story)], palette.SEA)


def explained(counts: Mapping[str, int], story: Sequence[Item]) -> list[Part]:
    names, nights = list(counts), explain(counts, story)
    leaves: dict[str, int | None] = dict.fromkeys(names)
    leaves |= {names[colour]: night.number for night in nights for colour in night.sailing}
    taken = Counter(names[item.event.colour] for item in story if isinstance(item.event, Removal))
    answer = (
        f"**{name.title()}** {_fate(night, is_all_taken=taken[name] == counts[name])}."
        for name, night in leaves.items()
        if counts[name]
    )
    days = sorted({item.day for item in story})
    stay = any(counts[name] > taken[name] and not night for name, night in leaves.items())
    ending = (
        "🌙 From then on, nobody who is left can ever be sure."
        if nights or story
        else "🌙 With no clue, nobody can ever be sure."
    )
    events = _fitted(_events(names, story, nights))
    return [
        words.lines(*answer),
        pictures.timeline(counts, taken, leaves, days),
        words.lines(*events, ending if stay else None),
    ]


def said(clue: Clue, names: Sequence[str]) -> str:
    """A clue as the stranger puts it."""
    name = names[clue.colour]
    if clue.claim is Claim.MORE:
        return f"More of you have {name} eyes than {names[clue.number]}."
    if clue.claim in (Claim.ODD, Claim.EVEN):
        return f"An {clue.claim} number of you have {name} eyes."
    if clue.claim is Claim.NOT_EXACTLY:
        return f"The number of you with {name} eyes is not {clue.number:,}."
    have = "has" if clue.number == 1 else "have"
    return f"{clue.claim.capitalize()} {clue.number:,} of you {have} {name} eyes."


def _fate(night: int | None, *, is_all_taken: bool) -> str:
    if night:
        return f"sails on night **{night:,}**"
    return "is taken away" if is_all_taken else "never sails"


def _events(names: Sequence[str], story: Sequence[Item], nights: Sequence[Night]) -> list[str]:
    in_order: list[Item | Night] = [*story, *nights]
    in_order.sort(key=lambda event: event.day if isinstance(event, Item) else event.number)
    lines = []
    for quiet, group in groupby(in_order, lambda e: isinstance(e, Night) and not e.sailing):
        events = list(group)
        told = [
            _day(e, names) if isinstance(e, Item) else _night(e, names, _next_to_sail(nights, e))
            for e in events
        ]
        if quiet and len(told) > QUIET_NIGHTS_IN_FULL:
            told[2:-1] = [f"-# …and {len(told) - 3:,} more such nights, each ruling out more…"]
        lines += told
    return lines


def _fitted(lines: list[str]) -> list[str]:
    """The beginning and the end, where the whole is too long."""
    kept = len(lines)
    while len("".join(lines[: kept // 2] + lines[len(lines) - (kept + 1) // 2 :])) > LONGEST_STORY:
        kept -= 1
    if kept == len(lines):
        return lines
    return [*lines[: kept // 2], "-# …", *lines[len(lines) - (kept + 1) // 2 :]]


def _day(item: Item, names: Sequence[str]) -> str:
    if isinstance(item.event, Clue):
        return f"☀️ **Day {item.day:,}.** “{said(item.event, names)}”"
    return f"☀️ **Day {item.day:,}.** One with {names[item.event.colour]} eyes is taken away."


def _next_to_sail(nights: Sequence[Night], night: Night) -> list[int]:
    return next(([*n.sailing] for n in nights if n.number > night.number and n.sailing), [])


def _night(night: Night, names: Sequence[str], next_to_sail: Sequence[int]) -> str:
    if night.sailing:
        who = words.listed(
            [f"{count:,} {names[colour]}" for colour, count in night.sailing.items()]
        )
        return f"⛵ **Night {night.number:,}.** Only one colour fits for the {who}, so they sail."
    ruled_out = _ruled_out(night, names, next_to_sail)
    return f"🌙 **Night {night.number:,}.** Nobody sails. That rules out {ruled_out}."


def _ruled_out(night: Night, names: Sequence[str], next_to_sail: Sequence[int]) -> str:
    """Counts that have become unthinkable, for the next colour to sail if it has any."""
    assert night.example is not None
    if night.counts_ruled_out:
        colour = min(night.counts_ruled_out, key=lambda colour: colour not in next_to_sail)
        lost = night.counts_ruled_out[colour]
        counts = words.listed([f"{count:,}" for count in lost], "or", most=4)
        return f"{counts} {names[colour]}"
    others = night.worlds_ruled_out - 1
    more = f", and {words.count(others, 'other mix', 'other mixes')}" if others else ""
    return f"({_world(names, night.example)}){more}"


def _world(names: Sequence[str], counts: Sequence[int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in zip(names, counts, strict=True))

"""Answers /island solve, by explaining night by night who sails when."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.games.island import pictures
from bot.screens import user_text, words
from bot.screens.parts import Picture, Screen
from bot.screens.pictures import palette
from puzzles import language
from puzzles.island.colours import eye_counts, eye_name
from puzzles.island.formulas import Given
from puzzles.island.story import Claim, Clue, Item, Removal
from puzzles.island.timeline import Night, explain
from puzzles.language import N_, _, ngettext
from puzzles.typed import quoted

LONGEST_STORY = 2600
"""This many characters of explanation leave room in a message for the rest."""

QUIET_NIGHTS_IN_FULL = 4
LONGEST_FORMULA = 200

_WORDS = {
    Claim.MORE: N_("More of you have {colour} eyes than {other}."),
    Claim.AS_MANY: N_("Just as many of you have {colour} eyes as {other}."),
    Claim.MULTIPLE: N_("The number of you with {colour} eyes is a multiple of {n:,}, or is 0."),
    Claim.NOT_ALL: N_("Not all of you have {colour} eyes."),
    Claim.ODD: N_("An odd number of you have {colour} eyes."),
    Claim.EVEN: N_("An even number of you have {colour} eyes."),
    Claim.NOT_EXACTLY: N_("The number of you with {colour} eyes is not {n:,}."),
}


def solve(counts: Mapping[str, int], story: Sequence[Item]) -> Screen:
    heading = words.lines(
        _("## 🏝️ Who sails when?"),
        f"-# {eye_counts(counts, counts.values())}",
        _(
            "Everyone sees all eyes but their own, and sails on the first night that they can "
            "prove their colour."
        ),
    )
    return Screen([heading, *explained(counts, story)], palette.SEA)


def explained(counts: Mapping[str, int], story: Sequence[Item]) -> tuple[str, Picture, str]:
    names, nights = list(counts), explain(counts, story)
    leaves: dict[str, int | None] = dict.fromkeys(names)
    leaves |= {names[colour]: night.number for night in nights for colour in night.sailing}
    taken = Counter(names[item.event.colour] for item in story if isinstance(item.event, Removal))
    answer = (
        _fate(eye_name(name).capitalize(), night, is_all_taken=taken[name] == counts[name])
        for name, night in leaves.items()
        if counts[name]
    )
    days = sorted({item.day for item in story})
    stay = any(counts[name] > taken[name] and not night for name, night in leaves.items())
    ending = (
        _(
            "🌙 From then on, nobody who is left can ever be sure: each has another colour that "
            "would fit just as well."
        )
        if nights or story
        else _(
            "🌙 With no clue, nobody can ever be sure: other people's eyes say nothing about yours."
        )
    )
    events = _fitted(_events(names, story, nights))
    return (
        words.lines(*answer),
        pictures.timeline(counts, taken, leaves, days),
        words.lines(*events, ending if stay else None),
    )


def said(clue: Clue | Given, names: Sequence[str]) -> str:
    """Returns a clue as the stranger puts it."""
    if isinstance(clue, Given):
        formula = user_text.marked(quoted(clue.formula, LONGEST_FORMULA))
        return _("Count each colour of eyes, and {formula} is true.", formula=formula)
    colour, n = eye_name(names[clue.colour]), clue.number
    match clue.claim:
        case Claim.MORE | Claim.AS_MANY:
            return _(_WORDS[clue.claim], colour=colour, other=eye_name(names[n]))
        case Claim.AT_LEAST:
            return ngettext(
                "At least {n:,} of you has {colour} eyes.",
                "At least {n:,} of you have {colour} eyes.",
                n,
                colour=colour,
            )
        case Claim.AT_MOST:
            return ngettext(
                "At most {n:,} of you has {colour} eyes.",
                "At most {n:,} of you have {colour} eyes.",
                n,
                colour=colour,
            )
        case Claim.EXACTLY:
            return ngettext(
                "Exactly {n:,} of you has {colour} eyes.",
                "Exactly {n:,} of you have {colour} eyes.",
                n,
                colour=colour,
            )
    return _(_WORDS[clue.claim], colour=colour, n=n)


def _fate(colour: str, night: int | None, *, is_all_taken: bool) -> str:
    if night:
        return _("**{colour}** sails on night **{night:,}**.", colour=colour, night=night)
    if is_all_taken:
        return _("**{colour}** is taken away.", colour=colour)
    return _("**{colour}** never sails.", colour=colour)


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
            told[2:-1] = [
                ngettext(
                    "-# …and {n:,} more night like that…",
                    "-# …and {n:,} more nights like that…",
                    len(told) - 3,
                )
            ]
        lines += told
    return lines


def _fitted(lines: list[str]) -> list[str]:
    """Keeps the beginning and the end, where the whole is too long."""
    kept = len(lines)
    while len("".join(lines[: kept // 2] + lines[len(lines) - (kept + 1) // 2 :])) > LONGEST_STORY:
        kept -= 1
    if kept == len(lines):
        return lines
    return [*lines[: kept // 2], "-# …", *lines[len(lines) - (kept + 1) // 2 :]]


def _day(item: Item, names: Sequence[str]) -> str:
    if not isinstance(item.event, Removal):
        return _(
            "☀️ **Day {day:,}.** A stranger says: “{clue}”",
            day=item.day,
            clue=said(item.event, names),
        )
    return _(
        "☀️ **Day {day:,}.** One with {colour} eyes is taken away.",
        day=item.day,
        colour=eye_name(names[item.event.colour]),
    )


def _next_to_sail(nights: Sequence[Night], night: Night) -> list[int]:
    return next(([*n.sailing] for n in nights if n.number > night.number and n.sailing), [])


def _night(night: Night, names: Sequence[str], next_to_sail: Sequence[int]) -> str:
    if not night.sailing:
        return _(
            "🌙 **Night {night:,}.** Nobody sails. {reason}",
            night=night.number,
            reason=_ruled_out(night, names, next_to_sail),
        )
    reasons = (
        ngettext(
            "The {n:,} with {colour} eyes sails. They see {seen:,} with {colour} eyes, too few "
            "to fit the story so far, so they must be one too.",
            "The {n:,} with {colour} eyes sail. Each sees {seen:,} with {colour} eyes, too few "
            "to fit the story so far, so each must be one too.",
            count,
            colour=eye_name(names[colour]),
            seen=count - 1,
        )
        for colour, count in night.sailing.items()
    )
    return _("⛵ **Night {night:,}.** {reason}", night=night.number, reason=" ".join(reasons))


def _ruled_out(night: Night, names: Sequence[str], next_to_sail: Sequence[int]) -> str:
    """Names the counts that have become unthinkable, for the next colour to sail if it has any."""
    assert night.example is not None
    if night.counts_ruled_out:
        colour = min(night.counts_ruled_out, key=lambda colour: colour not in next_to_sail)
        counts = words.listed(
            [language.number(count) for count in night.counts_ruled_out[colour]], "or", most=4
        )
        return _(
            "If exactly {counts} had {colour} eyes, someone would have known and sailed. So that "
            "is ruled out.",
            counts=counts,
            colour=eye_name(names[colour]),
        )
    told = _(
        "With {counts}, someone would have known and sailed. So that is ruled out.",
        counts=eye_counts(names, night.example),
    )
    if others := night.worlds_ruled_out - 1:
        return f"{told} " + ngettext(
            "So is {n:,} other mix of eyes.", "So are {n:,} other mixes of eyes.", others
        )
    return told

"""Explains what the stranger told them that was new: "A thinks that B might think…"."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from bot.games.island.analysis import said
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part, Screen
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.island import chains
from puzzles.island.chains import Link
from puzzles.island.colours import eye_counts, eye_name
from puzzles.island.formulas import Given
from puzzles.island.game import IslandView
from puzzles.island.riddles import EYES
from puzzles.island.story import Clue, Item, Removal
from puzzles.language import _

MOST_COLOURS = 3


def links_of(view: IslandView) -> tuple[Link, ...]:
    return chains.shortest(view.riddle.counts([eye or 0 for eye in view.eyes]), view.riddle.clues)


def of_game(view: IslandView, scene: Scene) -> list[Part]:
    """The chain's thinkers are the reader and then other people, where their eyes fit."""
    riddle, links, thinkers = view.riddle, links_of(view), []
    free = sorted(range(len(view.eyes)), key=lambda s: (s != view.seat, not scene.seats[s].player))
    for link in links:
        free.remove(seat := next(seat for seat in free if view.eyes[seat] == link.colour))
        thinkers.append(scene.name(seat))
    counts = dict(zip(EYES, riddle.counts([eye or 0 for eye in view.eyes]), strict=False))
    return _told(counts, riddle.clues, links, thinkers, has_removal=bool(riddle.removal_day))


def solve(counts: Mapping[str, int], story: Sequence[Item]) -> Screen:
    clues = [item.event for item in story if item.day == 1 and not isinstance(item.event, Removal)]
    numbers = [*counts.values()]
    if len(clues) < len(story) or not all(clue.holds(numbers) for clue in clues):
        raise PuzzleError(_("For a chain, the story must be only true clues, all on day 1."))
    links = chains.shortest(numbers, clues) if len(counts) <= MOST_COLOURS else ()
    if not links:
        raise PuzzleError(
            _(
                "I can show a chain of up to {links} islanders, with up to {colours} colours, "
                "and this island has none. Try `counts: 3 blue, 2 green`.",
                links=chains.MOST_LINKS,
                colours=MOST_COLOURS,
            )
        )
    thinkers = [f"**{letter}**" for letter in ascii_uppercase[: len(links)]]
    return Screen(_told(counts, clues, links, thinkers, has_removal=False), palette.SEA)


def _told(
    counts: Mapping[str, int],
    clues: Sequence[Clue | Given],
    links: Sequence[Link],
    thinkers: Sequence[str],
    *,
    has_removal: bool,
) -> list[Part]:
    names = [*counts]
    clue = next(clue for clue in clues if not clue.holds(links[-1].counts))
    opening = words.lines(
        _("### What did the stranger tell them?"),
        _(
            "The island has {counts}, and the stranger said: “{clue}”",
            counts=eye_counts(names, counts.values()),
            clue=said(clue, names),
        ),
        _("Everyone could see that already! But suppose that the stranger had given no clue.")
        if len(links) > 1
        else _("Suppose that the stranger had given no clue."),
    )
    thoughts = [_thought(number, link, names, thinkers) for number, link in enumerate(links)]
    is_simple = len(names) == 2 and not has_removal
    return [opening, words.numbered(*thoughts), _ending(thinkers, is_simple=is_simple)]


def _thought(number: int, link: Link, names: Sequence[str], thinkers: Sequence[str]) -> str:
    thought = _(
        "“Maybe I'm {colour}, which makes {counts}.”",
        colour=eye_name(names[link.supposed]),
        counts=eye_counts(names, link.counts),
    )
    name, before = thinkers[number], thinkers[number - 1]
    if number == 0:
        return _("{name} thinks: {thought}", name=name, thought=thought)
    if number == 1:
        return _(
            "If so, {before} thinks that {name} might think: {thought}",
            before=before,
            name=name,
            thought=thought,
        )
    return _(
        "That imagined {before} thinks that {name} might think: {thought}",
        before=before,
        name=name,
        thought=thought,
    )


def _ending(thinkers: Sequence[str], *, is_simple: bool) -> str:
    """With a third colour or a removal, the chain says only how soon anyone could know."""
    name, night = thinkers[0], len(thinkers)
    if night == 1:
        return _("The clue rules that out, so it was plain news to {name}.", name=name)
    news = _(
        "💡 The clue rules out thought {last}. They all heard it together, so now nobody can even "
        "imagine someone thinking that. **That is what was new.**",
        last=night,
    )
    if is_simple:
        then = _(
            "Each night that nobody sails rules out one more thought, from the bottom up. So "
            "{name} can be sure on night {night}.",
            name=name,
            night=night,
        )
    else:
        then = _(
            "A night can rule out only one more thought, from the bottom up. So nobody can be "
            "sure before night {night}.",
            night=night,
        )
    return words.lines(news, then)

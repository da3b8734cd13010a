"""Hats and answers in words."""

import re
from collections.abc import Iterable

from bot.screens import user_text, words
from puzzles.hats.model.colours import COLOURS, EMOJI, colour_name, in_words
from puzzles.hats.model.outline import Odds, Outline
from puzzles.hats.model.rules import PASS, Rules
from puzzles.language import _, ngettext, pgettext

MOST_LISTED, MOST_OWN_HATS = 25, 6


def named(answer: int) -> str:
    return _("pass") if answer == PASS else f"{EMOJI[answer]} {colour_name(answer)}"


def worded(word: str) -> str:
    """Spells a hat as its puzzle does: a usual colour, a number, or a word of its author's."""
    if word in COLOURS:
        return named(COLOURS.index(word))
    return word if word.isdigit() else user_text.marked(word)


def label(word: str) -> str:
    """Spells a hat for a button."""
    return in_words(word).capitalize() if word in COLOURS else worded(word)


def button(rules: Rules, said: int) -> tuple[str, str | None]:
    """Returns the label and the emoji of an answer's button."""
    if said == PASS:
        return pgettext("button", "Pass"), None
    if rules.score.levels:
        return _("Level {level}", level=said), None
    word = rules.word(said)
    return label(word), EMOJI[COLOURS.index(word)] if word in COLOURS else None


def values(rules: Rules) -> str:
    """Lists the hats' numbers, such as "red 0, blue 1"."""
    return ", ".join(f"{in_words(rules.word(hat))} {hat}" for hat in rules.hats[:MOST_LISTED])


def initial(colour: int) -> str:
    """A hat bears its initial in a picture, so that its colour is not the only signal."""
    return (
        pgettext("black hat", "B"),
        pgettext("white hat", "W"),
        pgettext("red hat", "R"),
        pgettext("green hat", "G"),
        pgettext("blue hat", "Bu"),
        pgettext("yellow hat", "Y"),
        pgettext("purple hat", "P"),
        pgettext("orange hat", "O"),
    )[colour]


def key(marks: Iterable[str]) -> str:
    """Says what these marks' letters stand for, unless each starts its colour's name."""
    by_letter = {initial(colour): colour_name(colour) for colour in range(len(EMOJI))}
    any_letter = "|".join(map(re.escape, sorted(by_letter, key=len, reverse=True)))
    used = re.findall(any_letter, " ".join(marks))
    if all(by_letter[letter][0].upper() == letter[0] for letter in used):
        return ""
    return " · ".join(f"{letter} = {name}" for letter, name in by_letter.items() if letter in used)


def tally(hats: Iterable[int], colours: int) -> str:
    """Counts the hats, such as "⚫ 2 black · ⚪ 0 white"."""
    hats = list(hats)
    counts = (
        f"{EMOJI[colour]} {hats.count(colour)} {colour_name(colour)}" for colour in range(colours)
    )
    return words.dotted(*map(words.unbroken, counts))


def in_order(hats: Iterable[int | None]) -> str:
    return " ".join("?" if hat is None else initial(hat) for hat in hats)


def as_points(colours: int, in_play: tuple[int, ...] = ()) -> str:
    """`in_play` lists the colours, where they are not the first few."""
    numbered = enumerate(in_play or range(colours))
    values = ", ".join(f"{colour_name(colour)} {value}" for value, colour in numbered)
    return _("Each hat is worth points: {values}.", values=values)


def hat(rules: Rules, worn: int) -> str:
    """A stack is written from level 0."""
    if rules.score.levels:
        return "".join(EMOJI[colour] for colour in stack(rules, worn))
    return worded(rules.word(worn))


def answer(rules: Rules, said: int) -> str:
    if said == PASS:
        return named(said)
    return _("level {level}", level=said) if rules.score.levels else hat(rules, said)


def stack(rules: Rules, worn: int) -> list[int]:
    return [1 - (worn >> level & 1) for level in range(rules.score.levels)]


def mark(rules: Rules, worn: int) -> str:
    """Writes a hat as briefly as it can be written."""
    if rules.score.levels:
        return "".join(map(initial, stack(rules, worn)))
    word = rules.word(worn)
    return initial(COLOURS.index(word)) if word in COLOURS else word


def in_a_row(rules: Rules, hats: Iterable[int | None]) -> str:
    return " ".join("?" if h is None else "–" if h == PASS else mark(rules, h) for h in hats)


def own_hats(outline: Outline) -> list[str]:
    """Says what each seat may wear, unless all are dealt alike."""
    wearers, own = outline.wearers, dict(outline.wears)
    if own and (rest := [seat for seat in range(outline.seats) if seat not in own]):
        wearers[outline.odds] = rest
    return [
        ngettext(
            "Seat {seats}'s hat is {hats}.",
            "On seats {seats}, each hat is {hats}.",
            len(seats),
            seats=words.listed([str(seat + 1) for seat in seats], most=12),
            hats=_one_of(outline, odds),
        )
        for odds, seats in sorted(wearers.items(), key=lambda pair: pair[1])
    ]


def _one_of(outline: Outline, odds: Odds) -> str:
    hats, amounts = zip(*odds, strict=True)
    if len({*amounts}) > 1 or (outline.amounts and hats[1:]):
        return chances(outline, odds, MOST_OWN_HATS)
    if outline.numbered and hats[-1] - hats[0] == len(hats) - 1 > 2:
        return _("a number from {first} to {last}", first=hats[0], last=hats[-1])
    return words.listed([worded(outline.word(hat)) for hat in hats], "or", most=12)


def chances(outline: Outline, odds: Odds, most: int = 12) -> str:
    whole = sum(amount for __, amount in odds)
    each = [
        _("{hat} ({share} in {all})", hat=worded(outline.word(hat)), share=amount, all=whole)
        for hat, amount in odds
    ]
    return words.listed(each, "or", most=most)

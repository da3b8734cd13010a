"""Any hat puzzle in words and pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.hats.colours import named
from bot.games.hats.pictures import MOST_IN_A_ROW, Figure, Paint, people
from bot.screens import words
from bot.screens.parts import Part, Picture
from puzzles.hats.colours import LETTERS
from puzzles.hats.rules import PASS, Rules, in_a_line, in_a_ring, in_a_room
from puzzles.language import _, ngettext
from puzzles.puzzle.validating import Puzzle
from puzzles.strategy.problem import as_cards, spelled

MOST_SEATS_SHOWN = 16
"""Only lines are longer, and their example shows the first few."""


def facts(puzzle: Puzzle, *, by_worst: bool = False) -> str:
    """Its rules, without its title or its story."""
    rules = puzzle.rules
    return words.lines(
        f"🎯 **{_goal(rules, by_worst=by_worst)}**",
        f"🎩 {_hats(rules)}",
        f"👀 {_sight(rules)}",
        f"🗣️ {_answering(rules)}",
    )


def deck(rules: Rules) -> str:
    assert rules.deck is not None
    return words.lines(
        _("🃏 The cards are {cards}", cards=as_cards(rules, rules.deck)),
        _("-# A card lists the hats from seat 1. {key}", key=key(rules)),
    )


def key(rules: Rules, *, with_pass: bool = False) -> str:
    """What the letters of a deal stand for."""
    colours = range(2 if rules.score.levels else rules.colours)
    meanings = [f"`{LETTERS[colour]}` = {named(colour)}" for colour in colours]
    meanings += [f"`-` = {named(PASS)}"] if with_pass else []
    return words.dotted(*map(words.unbroken, meanings))


def who_sees_whom(rules: Rules) -> list[Part]:
    """What one seat sees, with a caption."""
    is_cut = rules.seats > MOST_SEATS_SHOWN
    if is_cut:
        rules = replace(rules, sees=in_a_line(MOST_IN_A_ROW))
    seat = rules.seats // 3
    example = rules.deck.at(len(rules.deck) // 2) if rules.deck else None
    seen = {
        other: example[other] if example else other * other // 3 % rules.colours
        for other in rules.sees[seat]
    }
    caption = _(
        "An example of what seat {seat} sees. A hat marked ? is hidden from it.", seat=seat + 1
    )
    if is_cut:
        caption = " ".join([caption, _("The line goes on.")])
    return [deal_picture(rules, seen, [], caption, lit=seat), f"-# {caption}"]


def played(rules: Rules, hats: Sequence[int], answers: Sequence[int]) -> tuple[str, Picture]:
    said = " ".join(
        "-" if answer == PASS else str(answer) if rules.score.levels else spelled(rules, [answer])
        for answer in answers
    )
    text = words.lines(
        _("Hats, from seat 1: `{hats}`", hats=_compact(spelled(rules, hats))),
        _("Answers: `{answers}`", answers=_compact(said)),
        f"-# {key(rules, with_pass=PASS in answers)}",
        _("-# Each stack is written from level 0.") if rules.score.levels else None,
    )
    alt = _(
        "The hats and the answers of {seats} seats, with each guess marked right or wrong.",
        seats=rules.seats,
    )
    return text, deal_picture(rules, dict(enumerate(hats)), answers, alt)


def deal_picture(
    rules: Rules, hats: Mapping[int, int], answers: Sequence[int], alt: str, lit: int | None = None
) -> Picture:
    figures, numbered = [], bool(rules.score.levels)
    for seat in range(rules.seats):
        hat, answer = hats.get(seat), answers[seat] if seat < len(answers) else None
        judged = hat is not None and answer is not None and answer != PASS
        right = rules.score.is_right(hat or 0, answer or 0) if judged else None
        call = None if answer is None else Paint.of(answer, numbered=numbered)
        figures.append(Figure(seat + 1, Paint.of(hat, numbered=numbered), call, right, seat == lit))
    in_order = all(other > seat for seat, seen in enumerate(rules.sees) for other in seen)
    return people(figures, alt, in_a_line=in_order)


def _compact(letters: str) -> str:
    """A long line goes in tens."""
    each = letters.split()
    if len(each) <= 20:
        return letters
    return " ".join("".join(each[first : first + 10]) for first in range(0, len(each), 10))


def _hats(rules: Rules) -> str:
    colours = [
        str(hat) if rules.numbered and not rules.score.levels else named(hat)
        for hat in ((0, 1) if rules.score.levels else rules.hats)
    ]
    return _("Each hat is {colours}.", colours=words.listed(colours, "or"))


def _sight(rules: Rules) -> str:
    if rules.sees == in_a_room(rules.seats):
        return _("You see every hat but your own.")
    if rules.sees == in_a_line(rules.seats):
        return _(
            "You see only the hats ahead of you. Seat 1 is at the back, and sees all the others."
        )
    if rules.sees == in_a_ring(rules.seats):
        return _("You stand in a circle, and see only the two hats beside you.")
    return " ".join(
        ngettext(
            "Seat {seat} sees seat {others}.",
            "Seat {seat} sees seats {others}.",
            len(seen),
            seat=seat,
            others=words.listed([str(other + 1) for other in seen]),
        )
        if seen
        else _("Seat {seat} sees nobody.", seat=seat)
        for seat, seen in enumerate(rules.sees, 1)
    )


def _answering(rules: Rules) -> str:
    if rules.score.levels:
        return _("You both name a level at once.")
    if rules.hears:
        order = _("You guess your own hat in turn, from seat 1, and everyone hears.")
    else:
        order = _("You each guess your own hat, without hearing the others.")
    return " ".join([order, _("You may pass instead.")]) if rules.may_pass else order


def _goal(rules: Rules, *, by_worst: bool) -> str:
    needed = rules.score.at_least
    if rules.score.none_wrong:
        return _("The team wins if someone guesses right and nobody guesses wrong.")
    if needed is None and by_worst:
        return _("Get as many right as you can, even on your unluckiest deal of hats.")
    if needed is None:
        return _("Get as many right as you can, on average.")
    if needed == rules.seats:
        return _("The team wins if everyone is right.")
    return ngettext(
        "The team wins if at least {n} of you is right.",
        "The team wins if at least {n} of you are right.",
        needed,
    )

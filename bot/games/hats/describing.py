"""Any hat puzzle in words and pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice

from bot.games.hats import formula_words
from bot.games.hats.colours import chances, named, own_hats, worded
from bot.games.hats.pictures import MOST_IN_A_ROW, Figure, Paint, people, stand_ins
from bot.games.hats.sight_map import sight_map
from bot.screens import words
from bot.screens.parts import Part, Picture
from puzzles.hats.model.colours import COLOURS, LETTERS
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import PASS, Rules, in_a_line, in_a_ring, in_a_room
from puzzles.hats.plans.problem import spelled
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _, ngettext

MOST_SEATS_SHOWN = 16
"""The example of a larger puzzle shows only its first few seats."""
MOST_SENTENCES = 6
"""So many of one kind let any puzzle fit a message. A generated puzzle's sights need six."""
MOST_HATS_ON_CARDS = 160


def facts(puzzle: Puzzle, *, by_worst: bool = False) -> str:
    """Says a puzzle's rules, without its title or its story."""
    rules, outline = puzzle.rules, puzzle.outline
    seats = ngettext("There is {n} seat.", "There are {n} seats.", rules.seats)
    clues = " ".join([_clues(outline), *formula_words.numbering(outline, rules)]).strip()
    hats = own_hats(outline) or [_hats(outline)]
    return words.lines(
        f"🎯 **{_goal(rules, by_worst=by_worst)}**",
        f"🎩 {_first_few([*hats, *stand_ins(rules)])}",
        deck(rules) if outline.dealer == "deals" else None,
        f"💡 {clues}" if clues else None,
        f"👀 {seats} {_sight(rules)}",
        f"🗣️ {_answering(rules)}",
    )


def deck(rules: Rules) -> str:
    assert rules.deck is not None
    shown = min(len(rules.deck), max(1, MOST_HATS_ON_CARDS // max(4, rules.seats)))
    is_even, cards = rules.deck.weights.min() == rules.deck.weights.max(), []
    for place in range(shown):
        card = spelled(rules, rules.deck.at(place))
        times = "" if is_even else f"×{rules.deck.weights[place]}"
        cards.append(f"`{card.replace(' ', '') if rules.has_colours else card}`{times}")
    if rest := len(rules.deck) - shown:
        cards.append(ngettext("and {n} more", "and {n} more", rest))
    return words.lines(
        _("🃏 The cards are {cards}", cards=" ".join(cards)),
        _("-# A card lists the hats from seat 1. {key}", key=key(rules)),
    )


def key(rules: Rules, *, with_pass: bool = False) -> str:
    """Says what the letters of a deal stand for. Numbers need no key."""
    usual = map(COLOURS.index, rules.by_name if rules.has_colours else ())
    colours = (0, 1) if rules.score.levels else usual
    meanings = [f"`{LETTERS[colour]}` = {named(colour)}" for colour in colours]
    meanings += [f"`-` = {named(PASS)}"] if with_pass else []
    return words.dotted(*map(words.unbroken, meanings))


def who_sees_whom(rules: Rules) -> list[Part]:
    """Draws and captions what one seat sees or, where seats differ, a map of them all."""
    shapes = (in_a_line, in_a_room, in_a_ring)
    shape = next((shape for shape in shapes if shape(rules.seats) == rules.sees), None)
    if shape is None:
        picture, caption = sight_map(rules.sees)
        return [picture, f"-# {caption}"]
    seats = rules.seats
    if seats > MOST_SEATS_SHOWN:
        rules = replace(rules, sees=shape(MOST_IN_A_ROW))
    seat = rules.seats // 3
    example = rules.deck.at(len(rules.deck) // 2) if rules.deck else None
    seen = {
        other: example[other] if example else rules.hats[other * other // 3 % rules.colours]
        for other in rules.sees[seat]
    }
    caption = _(
        "An example of what seat {seat} sees. A hat marked ? is hidden from it.", seat=seat + 1
    )
    if seats > MOST_SEATS_SHOWN:
        more = _("The line goes on.") if shape is in_a_line else _("The seats go on.")
        caption = " ".join([caption, more])
    return [deal_picture(rules, seen, [], caption, lit=seat), f"-# {caption}"]


def played(rules: Rules, hats: Sequence[int], answers: Sequence[int]) -> tuple[str, Picture]:
    said = " ".join(
        "-" if answer == PASS else str(answer) if rules.score.levels else spelled(rules, [answer])
        for answer in answers
    )
    meanings = key(rules, with_pass=PASS in answers)
    text = words.lines(
        _("Hats, from seat 1: `{hats}`", hats=_compact(rules, spelled(rules, hats))),
        _("Answers: `{answers}`", answers=_compact(rules, said)),
        f"-# {meanings}" if meanings else None,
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
    figures = []
    for seat in range(rules.seats):
        hat, answer = hats.get(seat), answers[seat] if seat < len(answers) else None
        judged = hat is not None and answer is not None and answer != PASS
        right = rules.score.is_right(hat or 0, answer or 0) if judged else None
        call = None if answer is None else Paint.said(rules, answer)
        worn = Paint.worn(rules, hat)
        if rules.score.levels > 3 and hat is not None:
            worn = replace(worn, mark=f"{worn.mark[:2]}…")
        figures.append(Figure(seat + 1, worn, call, right, seat == lit))
    in_order = all(other > seat for seat, seen in enumerate(rules.sees) for other in seen)
    return people(figures, alt, in_a_line=in_order)


def _compact(rules: Rules, letters: str) -> str:
    """A long line goes in tens."""
    each = letters.split()
    if len(each) <= 20 or not rules.has_colours:
        return letters
    return " ".join("".join(each[first : first + 10]) for first in range(0, len(each), 10))


def _hats(outline: Outline) -> str:
    if outline.dealer == "deals":
        return _("The hats come from one card, drawn at random.")
    if outline.levels:
        return " ".join(
            [
                _("Each hat is {colours}.", colours=words.listed([named(0), named(1)], "or")),
                _("You each wear a stack of {levels}.", levels=outline.levels),
            ]
        )
    names = [worded(outline.word(hat)) for hat in outline.hats]
    first, last = outline.hats[0], outline.hats[-1]
    is_range = outline.numbered and last - first == len(names) - 1 and {*outline.amounts} <= {1}
    if outline.dealer == "bag" and is_range:
        return _(
            "The hats come from a bag with one of each number from {first} to {last}.",
            first=first,
            last=last,
        )
    if outline.dealer == "bag":
        held = [
            f"{amount} × {name}" if outline.numbered else f"{amount} {name}"
            for amount, name in zip(outline.amounts, names, strict=True)
        ]
        return _("The hats come from a bag that holds {hats}.", hats=words.listed(held, most=12))
    if is_range:
        return _("Each hat bears a number from {first} to {last}.", first=first, last=last)
    if outline.dealer == "odds":
        return _("Each hat is {colours}.", colours=chances(outline, outline.odds))
    return _("Each hat is {colours}.", colours=words.listed(names, "or", most=12))


def _clues(outline: Outline) -> str:
    clues = [formula_words.given(outline.with_capitals(given.text)) for given in outline.givens]
    if outline.cycles:
        lengths = words.listed([*map(str, outline.cycles)], "or")
        clues.append(_("The hats repeat every {lengths}, and are not all alike.", lengths=lengths))
    hearers = dict[str, list[int]]()
    for seat, what in outline.told:
        hearers.setdefault(outline.with_capitals(what.text), []).append(seat)
    clues += [
        ngettext(
            "Seat {seats} is secretly told {what}.",
            "Seats {seats} are secretly told {what}.",
            len(seats),
            seats=_seats(seats),
            what=formula_words.told(text),
        )
        for text, seats in hearers.items()
    ]
    return _first_few(clues)


def _first_few(sentences: Sequence[str]) -> str:
    more = [_("The puzzle's text has the rest.")] if len(sentences) > MOST_SENTENCES else []
    return " ".join([*islice(sentences, MOST_SENTENCES), *more])


def _seats(seats: Sequence[int]) -> str:
    """Lists seats, such as "1, 2 and 5–9"."""
    names = []
    for __, run in groupby(enumerate(sorted(seats)), key=lambda pair: pair[1] - pair[0]):
        numbers = [str(seat + 1) for __, seat in run]
        names += [f"{numbers[0]}–{numbers[-1]}"] if len(numbers) > 3 else numbers
    return words.listed(names)


def _sight(rules: Rules) -> str:
    if rules.sees == in_a_room(rules.seats):
        return _("You see every hat but your own.")
    if rules.sees == in_a_line(rules.seats):
        return _(
            "You see only the hats ahead of you. Seat 1 is at the back, and sees all the others."
        )
    if rules.sees == in_a_ring(rules.seats):
        return _("You stand in a circle, and see only the two hats beside you.")
    if (reach := len(rules.sees[0]) // 2) and rules.sees == in_a_ring(rules.seats, reach):
        return _(
            "You stand in a circle, and see the {reach} nearest hats on each side.", reach=reach
        )
    if not any(rules.sees):
        return _("Nobody sees any hat.")
    viewers = dict[tuple[int, ...], list[int]]()
    for seat, seen in enumerate(rules.sees):
        viewers.setdefault(seen, []).append(seat)
    return _first_few([_view(seats, seen) for seen, seats in viewers.items()])


def _view(seats: Sequence[int], seen: Sequence[int]) -> str:
    if not seen:
        return ngettext(
            "Seat {seats} sees nobody.",
            "Seats {seats} see nobody.",
            len(seats),
            seats=_seats(seats),
        )
    return ngettext(
        "Seat {seats} sees {others}.",
        "Seats {seats} see {others}.",
        len(seats),
        seats=_seats(seats),
        others=ngettext("seat {which}", "seats {which}", len(seen), which=_seats(seen)),
    )


def _answering(rules: Rules) -> str:
    if rules.score.levels and rules.hears:
        order = _("You each name a level in turn, from seat 1, and everyone hears.")
    elif rules.score.levels and rules.seats == 2:
        order = _("You both name a level at once.")
    elif rules.score.levels:
        order = _("You all name a level at once.")
    elif rules.hears:
        order = _("You guess your own hat in turn, from seat 1, and everyone hears.")
    else:
        order = _("You each guess your own hat, without hearing the others.")
    if not rules.may_repeat:
        return " ".join([order, _("Nobody may repeat an earlier answer.")])
    return " ".join([order, _("You may pass instead.")]) if rules.may_pass else order


def _goal(rules: Rules, *, by_worst: bool) -> str:
    needed = rules.score.at_least
    if rules.score.formula:
        return formula_words.goal(rules, rules.score.formula)
    if needed is None and by_worst:
        return _("Get as many right as you can, even on your unluckiest deal of hats.")
    if needed is None:
        return _("Get as many right as you can, on average.")
    if needed == rules.seats:
        return _("The team wins if everyone is right.")
    if rules.score.none_wrong and needed == 1:
        return _("The team wins if someone guesses right and nobody guesses wrong.")
    if rules.score.none_wrong:
        return _(
            "The team wins if at least {needed} of you guess right and nobody guesses wrong.",
            needed=needed,
        )
    return ngettext(
        "The team wins if at least {n} of you is right.",
        "The team wins if at least {n} of you are right.",
        needed,
    )

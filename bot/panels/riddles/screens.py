"""Shows a riddle to solve, and its explanation afterwards."""

from collections.abc import Collection, Sequence

from bot.games.logic import screens
from bot.games.logic.telling import Telling
from bot.panels.riddles.ids import RiddleVerb
from bot.screens import words
from bot.screens.ids import join
from bot.screens.parts import Button, Menu, Part, Row, Style, rows
from puzzles.language import _


def unsolved(
    telling: Telling,
    crossed: Collection[int],
    prefix: str,
    *,
    in_notes: bool,
    beside: Sequence[Button] = (),
) -> list[Part]:
    """The cross-out buttons take the picture's place, since a phone has no room for both."""
    choices = {str(number): label for number, label in enumerate(telling.choices())}
    answer = Menu(join(prefix, RiddleVerb.ANSWER), _("Choose your answer"), choices)
    if not in_notes:
        notes = Button(_("Cross out"), join(prefix, RiddleVerb.NOTES), Style.CHOICE)
        return [*screens.posed(telling, crossed), answer, Row([notes, *beside])]
    buttons = [
        Button(
            "✗" * (place in crossed) + telling.label(place),
            join(prefix, RiddleVerb.CROSS, place),
            Style.DANGER if place in crossed else Style.PLAIN,
        )
        for place in telling.order()
    ]
    hint = " ".join(filter(None, [_("-# Tap what can't be true."), telling.key()]))
    back = Button(_("Picture"), join(prefix, RiddleVerb.PICTURE), Style.CHOICE)
    is_wide = any(len(telling.label(place)) > 4 for place in telling.order())
    grid = rows(buttons, widest=3 if is_wide else 4)
    return [screens.reminder(telling), *screens.dialogue(telling), hint, *grid, answer, Row([back])]


def explanation(
    telling: Telling, number: int, prefix: str, beside: Sequence[Button] = ()
) -> list[Part]:
    last = len(telling.steps) - 1
    number = min(max(number, 0), last)
    turns = [
        Button(label, join(prefix, RiddleVerb.EXPLAIN, to), style)
        for label, to, style in (
            (_("Back"), number - 1, Style.PLAIN),
            (_("And then?"), number + 1, Style.CHOICE),
        )
        if 0 <= to <= last
    ]
    about = " ".join(filter(None, [screens.reminder(telling), telling.question()]))
    return [about, *screens.explained(telling, number), Row([*turns, *beside])]


def verdict(telling: Telling, answer: int, choice: int | None) -> str:
    labels = telling.choices()
    if choice == answer:
        return _("### ✅ Right: {answer}", answer=labels[answer])
    if choice is None:
        return _("### The answer is {answer}", answer=labels[answer])
    return words.lines(
        _("### ❌ The answer is {answer}", answer=labels[answer]),
        _("-# You said {choice}", choice=labels[choice]),
    )

"""Shows the tour's line of three hats, first with no plan and then with one."""

from collections.abc import Sequence

from bot.features.tour import ids
from bot.features.tour.rules import BLACK, WHITE, Step, signal
from bot.games.hats import colours
from bot.games.hats.pictures import Figure, Paint, people
from bot.screens.parts import Button, Part, Picture, Row, Style
from puzzles.chance import Draws
from puzzles.language import _


def question(draws: Draws) -> list[Part]:
    shout, front = draws.below(2), draws.below(2)
    return [
        _(
            "Three of you stand in a line, in black or white hats. You see only the hats in front "
            "of you. From the back, each shouts a guess at their own hat."
        ),
        _line([None, None, front], [shout, None, None]),
        _(
            "👉 You are seat 2. Behind you, seat 1 guesses {colour}. What is your hat?",
            colour=colours.named(shout),
        ),
        _choices(Step.HATS, f"{shout}{front}"),
    ]


def result(shown: str, choice: str, draws: Draws) -> list[Part]:
    shout, front = map(int, shown)
    # Nothing that was shown depends on these hats, so they can be dealt now.
    back, own = draws.below(2), draws.below(2)
    return [
        _("### Right, but only by luck")
        if own == int(choice)
        else _("### Wrong, but you couldn't know"),
        _line([back, own, front], [shout, int(choice), draws.below(2)]),
        _(
            "Nobody sees their own hat, so it seems that each of you is right just half the time. "
            "Yet with a plan, seats 2 and 3 are right **every** time."
        ),
    ]


def trick(draws: Draws) -> list[Part]:
    own, front = draws.below(2), draws.below(2)
    shout = signal([own, front])
    return [
        _(
            "Seat 1 can't know their own hat, so they use their shout as a signal. They ask: "
            "**is the number of white hats that I see odd?**\n"
            "⚪ “White” means yes: they see one white hat.\n"
            "⚫ “Black” means no: they see none, or two."
        ),
        _line([None, None, front], [shout, None, None]),
        _(
            "👉 Seat 1 shouts {shout}, and you see that seat 3 wears {front}. What is your hat?",
            shout=colours.named(shout),
            front=colours.named(front),
        ),
        _choices(Step.HAT_TRICK, f"{shout}{front}"),
    ]


def trick_result(shown: str, choice: str, draws: Draws) -> list[Part]:
    shout, front = map(int, shown)
    own = signal([shout, front])
    reasons = {
        (WHITE, WHITE): _("Seat 1 saw one white hat. That is seat 3's, so yours is black."),
        (WHITE, BLACK): _("Seat 1 saw one white hat. It isn't seat 3's, so it is yours."),
        (BLACK, WHITE): _("Seat 1 saw no white hats, or two. Seat 3's is white, so yours is too."),
        (BLACK, BLACK): _("Seat 1 saw no white hats, or two. Seat 3's is black, so yours is too."),
    }
    is_right = own == int(choice)
    parts: list[Part] = [
        _("### Right, and it wasn't luck") if is_right else _("### Not quite"),
        _line([draws.below(2), own, front], [shout, int(choice), signal([shout, int(choice)])]),
        reasons[shout, front],
    ]
    if is_right:
        parts.append(_("Seat 3 hears you both and does the same. In a line of 100, this saves 99."))
    return parts


def _choices(step: Step, shown: str) -> Row:
    labels = {BLACK: (_("Black"), "⚫"), WHITE: (_("White"), "⚪")}
    return Row(
        [
            Button(label, ids.answer(step, shown, str(hat)), Style.CHOICE, emoji)
            for hat, (label, emoji) in labels.items()
        ]
    )


def _line(hats: Sequence[int | None], shouts: Sequence[int | None]) -> Picture:
    figures, told = [], [_("Three people in a line. You are in the middle.")]
    for seat, (hat, shout) in enumerate(zip(hats, shouts, strict=True), 1):
        right = None if hat is None or shout is None else hat == shout
        call = None if shout is None else Paint.of(shout)
        figures.append(Figure(seat, Paint.of(hat), call, right, lit=seat == 2))
        if hat is not None:
            told.append(_("Seat {seat} wears {colour}.", seat=seat, colour=colours.named(hat)))
    return people(figures, " ".join(told), in_a_line=True)

"""One seat's private panel in a hat game."""

from bot.games.hats import colours, figures, plans, review
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part, Row, rows
from puzzles import PuzzleError
from puzzles.hats.colours import EMOJI
from puzzles.hats.game import ANSWERS, HatView
from puzzles.hats.rules import PASS, Situation
from puzzles.language import N_, _

HINT = "hint"
WHOSE_PLAN = N_(
    "This hint assumes that everyone follows Oddhat's plan, as the bots do. "
    "If your team agreed on a different plan, follow that one instead."
)


def panel(view: HatView, scene: Scene, page: str) -> list[Part]:
    if view.is_over and page == review.WHY:
        return review.why(view, scene)
    at = view.situation
    if at is None:
        raise PuzzleError(_("Only the players may look. Everyone sees the hats at the end."))
    heading = _("### You are seat {seat} of {seats}", seat=at.seat + 1, seats=view.seats)
    if view.is_over:
        said = answered(view.past[-1].answers[at.seat], at.seat, scene)
        return [words.lines(heading, said, scene.hide(_last_deal(view, at.seat)))]
    if view.settings.deals > 1:
        heading = words.dotted(heading, _("deal {deal}", deal=len(view.past) + 1))
    again = Row([scene.look(_("Look again"))])
    if (answer := view.answers[at.seat]) is not None:
        told = words.lines(
            heading,
            answered(answer, at.seat, scene),
            _("The hats come off when everyone has answered."),
        )
        return [told, again] if len(view.past) + 1 < view.settings.deals else [told]

    earlier = _("-# Last deal: {result}", result=_last_deal(view, at.seat)) if view.past else None
    parts: list[Part] = [words.lines(heading, earlier), figures.known(view), _knowledge(view, at)]
    if not scene.is_waiting_for(at.seat):
        waiting = _(
            "It is seat {seat}'s turn. You'll be pinged on yours.",
            seat=view.answers.index(None) + 1,
        )
        return [*parts, waiting, again]
    buttons = [
        scene.move(
            colours.label(answer),
            ANSWERS[answer],
            emoji=None if answer == PASS else EMOJI[answer],
        )
        for answer in view.puzzle.rules.answers
    ]
    if view.settings.hints and page == HINT:
        step = f"💡 {plans.hint(view.settings, view.seats, at)}"
        # Whisperers cannot help one another, so they have no plan to agree on.
        parts.append(words.lines(None if view.settings.mode == "whisper" else _(WHOSE_PLAN), step))
    elif view.settings.hints:
        buttons.append(scene.look(_("Hint"), HINT))
    question = words.lines(_("👉 What colour is your hat?"), scene.clock)
    return [*parts, question, *rows(buttons, widest=3)]


def answered(answer: int, seat: int, scene: Scene) -> str:
    if scene.seats[seat].taken_over:
        return _("Your time ran out, so a bot is playing your seat.")
    return (
        _("You passed.")
        if answer == PASS
        else _("You said {colour}.", colour=colours.named(answer))
    )


def _knowledge(view: HatView, at: Situation) -> str:
    rules = view.puzzle.rules
    seen = _("**You see** no hats, since you are at the front")
    if at.seen:
        seen = _("**You see** {hats}", hats=colours.tally(at.seen.values(), rules.colours))
    if not rules.hears:
        hats = colours.in_order(map(at.seen.get, range(view.seats)))
        return words.lines(
            seen, _("-# In seat order, with ? for a hat that you can't see: {hats}", hats=hats)
        )
    if not at.heard:
        heard = _("**You heard** nothing yet")
    elif rules.colours == 2:
        heard = _("**You heard** {calls}", calls=colours.tally(at.heard, 2))
    elif len(at.heard) == 1:
        # With more than two colours, seat 1's call plays a different part from the rest.
        heard = _("**You heard** {first} from seat 1", first=colours.named(at.heard[0]))
    else:
        heard = _(
            "**You heard** {first} from seat 1, then {calls}",
            first=colours.named(at.heard[0]),
            calls=colours.tally(at.heard[1:], rules.colours),
        )
    return words.lines(seen, heard)


def _last_deal(view: HatView, seat: int) -> str:
    hat = _("Your hat was {colour}.", colour=colours.named(view.past[-1].hats[seat]))
    return f"{hat} {review.result(view)}"

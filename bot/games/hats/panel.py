"""One seat's private panel in a hat game."""

from bot.games.hats import colours, figures, plans, posed, review
from bot.screens import user_text, words
from bot.screens.game import Scene
from bot.screens.parts import Button, Part, Row, rows
from puzzles import PuzzleError
from puzzles.hats.games.team import HatView
from puzzles.hats.model.rules import PASS, Rules, Situation
from puzzles.hats.text import stored
from puzzles.language import N_, _

HINT, ALL_SEATS = "hint", "all"
MOST_BUTTONS = 9
LONGEST_PLAN_SHOWN = 400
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
        said = answered(view.past[-1].answers[at.seat], at.seat, scene, view.rules)
        return [words.lines(heading, said, scene.hide(_last_deal(view, at.seat)))]
    if view.settings.deals > 1:
        heading = words.dotted(heading, _("deal {deal}", deal=len(view.past) + 1))
    again = Row([scene.look(_("Look again"))])
    if (answer := view.answers[at.seat]) is not None:
        told = words.lines(
            heading,
            answered(answer, at.seat, scene, view.rules),
            _("The hats come off when everyone has answered."),
        )
        return [told, again] if len(view.past) + 1 < view.settings.deals else [told]

    earlier = _("-# Last deal: {result}", result=_last_deal(view, at.seat)) if view.past else None
    nearby = figures.is_crowd(scene) and page != ALL_SEATS
    picture = figures.known(view, nearby=nearby)
    parts: list[Part] = [words.lines(heading, earlier), picture, _knowledge(view, at)]
    if nearby:
        parts.append(Row([scene.look(_("Show all seats"), ALL_SEATS)]))
    if not scene.is_waiting_for(at.seat):
        waiting = _(
            "It is seat {seat}'s turn. You'll be pinged on yours.",
            seat=view.answers.index(None) + 1,
        )
        return [*parts, waiting, again]
    rules, has_hints = view.rules, view.settings.hints or view.team_plan is not None
    if has_hints and page == HINT:
        parts.append(_hint(view, at))
    parts.append(words.lines(_question(rules), scene.clock))
    buttons = [scene.look(_("Hint"), HINT)] if has_hints and page != HINT else []
    if len(view.choices) > MOST_BUTTONS:
        labels = {rules.word(answer): colours.button(rules, answer)[0] for answer in view.choices}
        parts.append(scene.move_menu(_("Choose your answer"), labels))
    else:
        buttons = [*(_button(rules, answer, scene) for answer in view.choices), *buttons]
    return [*parts, *(rows(buttons, widest=3) if buttons else [])]


def _hint(view: HatView, at: Situation) -> str:
    step = f"💡 {plans.hint(view.settings, view.seats, at)}"
    if view.team_plan:
        text = user_text.code_block(view.team_plan.text, LONGEST_PLAN_SHOWN)
        return words.lines(_("This hint follows your team's written plan."), text, step)
    # Whisperers cannot help one another, so they have no plan to agree on.
    return words.lines(None if view.settings.mode == "whisper" else _(WHOSE_PLAN), step)


def _question(rules: Rules) -> str:
    if rules.score.levels:
        return _(
            "👉 Which level of your own stack has a black hat? Stacks are written from level 0."
        )
    if rules.numbered:
        return _("👉 What number is on your hat?")
    return _("👉 What colour is your hat?") if rules.has_colours else _("👉 Which hat is yours?")


def _button(rules: Rules, answer: int, scene: Scene) -> Button:
    label, emoji = colours.button(rules, answer)
    return scene.move(label, rules.word(answer), emoji=emoji)


def answered(answer: int, seat: int, scene: Scene, rules: Rules) -> str:
    if scene.seats[seat].taken_over:
        return _("Your time ran out, so a bot is playing your seat.")
    return (
        _("You passed.")
        if answer == PASS
        else _("You said {colour}.", colour=colours.answer(rules, answer))
    )


def _knowledge(view: HatView, at: Situation) -> str:
    if view.settings.posed:
        return posed.knowledge(view.rules, stored.outline_of(view.settings.posed.text), at)
    rules = view.rules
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
    hat = _("Your hat was {colour}.", colour=colours.hat(view.rules, view.past[-1].hats[seat]))
    return f"{hat} {review.result(view)}"

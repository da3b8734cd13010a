"""One seat's private panel in a hat game."""

from bot.games.hats import colours, figures, plans, review
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part, Row, rows
from puzzles import PuzzleError
from puzzles.hats.colours import EMOJI
from puzzles.hats.game import ANSWERS, HatView
from puzzles.hats.rules import PASS, Situation

HINT = "hint"
WHOSE_PLAN = (
    "This hint assumes that everyone follows Oddhat's plan, as the bots do. "
    "If your team agreed on a different plan, follow that one instead."
)


def panel(view: HatView, scene: Scene, page: str) -> list[Part]:
    at = view.situation
    if at is None:
        raise PuzzleError("Only the players may look. Everyone sees the hats at the end.")
    heading = f"### You are seat {at.seat + 1} of {view.seats}"
    if view.is_over:
        return [words.lines(heading, _last_deal(view, at.seat, scene))]
    if view.settings.deals > 1:
        heading += f" · deal {len(view.past) + 1}"
    if (answer := view.answers[at.seat]) is not None:
        told = f"{_answered(answer, at.seat, scene)} The hats come off when everyone has answered."
        more = len(view.past) + 1 < view.settings.deals
        return [words.lines(heading, told), *([Row([scene.look("Look again")])] if more else [])]

    earlier = f"-# Last deal: {_last_deal(view, at.seat, scene)}" if view.past else None
    parts: list[Part] = [words.lines(heading, earlier), figures.known(view), _knowledge(view, at)]
    if not scene.is_waiting_for(at.seat):
        waiting = f"Seat {view.answers.index(None) + 1} is calling. You'll be pinged on your turn."
        return [*parts, waiting, Row([scene.look("Look again")])]
    buttons = [
        scene.move(
            ANSWERS[answer].title(),
            ANSWERS[answer],
            emoji=None if answer == PASS else EMOJI[answer],
        )
        for answer in view.puzzle.rules.answers
    ]
    if view.settings.hints and page == HINT:
        step = f"💡 {plans.hint(view.settings, view.seats, at)}"
        # Whisperers cannot help one another, so they have no plan to agree on.
        parts.append(words.lines(None if view.settings.mode == "whisper" else WHOSE_PLAN, step))
    elif view.settings.hints:
        buttons.append(scene.look("Hint", HINT))
    return [*parts, f"👉 What colour is your hat?\n{scene.clock}", *rows(buttons, widest=3)]


def _knowledge(view: HatView, at: Situation) -> str:
    rules = view.puzzle.rules
    seen = f"**You see** {colours.tally(at.seen.values(), rules.colours) if at.seen else 'no hats'}"
    if not rules.hears:
        return f"{seen}\n**From seat 1** {colours.in_order(map(at.seen.get, range(view.seats)))}"
    if not at.heard:
        heard = "nothing yet"
    elif rules.colours == 2:
        heard = colours.tally(at.heard, 2)
    else:
        # With more than two colours, seat 1's call plays a different part from the rest.
        then = f", then {colours.tally(at.heard[1:], rules.colours)}" if at.heard[1:] else ""
        heard = f"{colours.named(at.heard[0])} from seat 1{then}"
    return f"{seen}\n**You heard** {heard}"


def _answered(answer: int, seat: int, scene: Scene) -> str:
    return f"{scene.you(seat)} {'passed' if answer == PASS else 'said ' + colours.named(answer)}."


def _last_deal(view: HatView, seat: int, scene: Scene) -> str:
    hat, answer = view.past[-1].hats[seat], view.past[-1].answers[seat]
    verdict = "That's right!" if hat == answer else f"Your hat was {colours.named(hat)}."
    return f"{_answered(answer, seat, scene)} {verdict} {review.result(view)}."

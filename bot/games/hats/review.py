"""The review of a hat game: the result, who slipped, who was misled, and the team's record."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.games.hats import plans
from bot.games.hats.modes import ABOUT
from bot.screens import numbers, words
from bot.screens.game import Scene
from bot.screens.parts import Picture
from bot.screens.pictures import charts
from puzzles.hats.game import HatView, Played, record
from puzzles.hats.review import Review, review


def result(view: HatView) -> str:
    """The latest deal, in a few words."""
    last = view.past[-1]
    told = score(view, last)
    if view.settings.mode == "whisper":
        return f"🤫 {told}"
    has_won = view.puzzle.rules.score.of(last.hats, last.answers)
    return f"🎉 The team wins, with {told}" if has_won else f"🏰 Not this time: {told}"


def score(view: HatView, played: Played) -> str:
    deal = review(view.puzzle, played)
    if view.puzzle.rules.may_pass:
        return f"{len(deal.right)} right and {len(deal.wrong)} wrong"
    return f"{len(deal.right)} of {view.seats} right"


def record_so_far(view: HatView) -> str:
    puzzle, share = view.puzzle, record(view.puzzle, view.past)
    out_of = puzzle.full_score * len(view.past)
    scored = f"{share * out_of} of {out_of} {'right' if puzzle.full_score > 1 else 'won'}"
    return f"📈 **Record.** {scored}. The best plan averages {numbers.chance(puzzle.best)}."


def record_chart(view: HatView) -> Picture:
    shares = [record(view.puzzle, view.past[:deals]) for deals in range(1, len(view.past) + 1)]
    return charts.record(shares, view.puzzle.best, view.settings.deals)


def lessons(view: HatView, scene: Scene) -> str:
    reviews = [review(view.puzzle, played) for played in view.past]
    settings = view.settings
    if not settings.hints:
        return f"🧠 **Best play.** {_best(view)} This table keeps the plan a secret."
    limit = "" if settings.dealer == "pattern" else f" {ABOUT[settings.mode].limit}"
    best = f"🧠 **Best play.** {_best(view)}{limit}"
    if settings.mode == "whisper" and settings.dealer == "random":
        return words.lines(best, f"🍀 **Luck.** {_whispered_luck(view)}")
    return words.lines(
        f"{best} Oddhat's plan (tap to show): ||{plans.plan(settings, view.seats)}||",
        f"🔍 **Your answers.** {_against_the_plan(view, reviews, scene)}",
        f"🍀 **Luck.** {_luck(view, reviews)}",
    )


def _best(view: HatView) -> str:
    best = view.puzzle.best
    if view.puzzle.full_score > 1:
        return f"On average, {numbers.chance(best)} of the answers can be right."
    return (
        "One plan wins every deal."
        if best == 1
        else f"The best plan wins {numbers.chance(best)} of deals."
    )


def _against_the_plan(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    """Answers alone cannot tell a slip from another plan, so this blames nobody."""
    slipped = {seat for deal in reviews for seat in deal.slipped}
    if not slipped:
        return "Everyone followed that plan."
    has_won = record(view.puzzle, view.past) >= view.puzzle.best
    if has_won or sum(deal.score - deal.plans_score for deal in reviews) >= 0:
        did = "won" if has_won else "did at least as well as that plan on these hats"
        return f"Your team answered in its own way, and {did}. There is more than one good plan."
    text = (
        f"If you meant to follow that plan, it had a different answer for {_names(slipped, scene)}."
    )
    if misled := {seat for deal in reviews for seat in deal.misled}:
        were = "was" if len(misled) == 1 else "were"
        text += f" {_names(misled, scene)} followed it, but {were} misled by an earlier call."
    if not any(seat.is_bot for seat in scene.seats):
        text += (
            " If your team had a plan of its own, your answers may have been right for that one."
        )
    return words.lines(text, _latest_slip(view, reviews, scene))


def _latest_slip(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    slips = [number for number, deal in enumerate(reviews) if deal.slipped]
    seat, played = reviews[slips[-1]].slipped[0], view.past[slips[-1]]
    step = plans.hint(
        view.settings, view.seats, view.puzzle.rules.situation(seat, played.hats, played.answers)
    )
    deal = f" in deal {slips[-1] + 1}" if len(reviews) > 1 else ""
    return f"💡 That plan's step for {scene.name(seat)}{deal} (tap to show): ||{step}||"


def _luck(view: HatView, reviews: Sequence[Review]) -> str:
    puzzle, points = view.puzzle, sum(deal.plans_score for deal in reviews)
    if puzzle.full_score > 1:
        return f"On these hats, the plan gets {points} of {puzzle.full_score * len(reviews)} right."
    if len(reviews) > 1:
        return f"On these deals, the plan wins {points} of {len(reviews)}."
    if view.settings.mode == "shout":
        odds = numbers.chance(Fraction(1, puzzle.rules.colours))
        fate = "missed" if 0 in reviews[0].wrong else "came good"
        return f"Seat 1's guess is right {odds} of the time. This one {fate}."
    if reviews[0].slipped and reviews[0].score:
        return "One deal can't show whether that was luck or a good plan of your own."
    if puzzle.best == 1:
        return "Oddhat's plan needs no luck, since it wins every deal."
    return "The plan wins this deal." if points else "This is one of the deals that the plan loses."


def _whispered_luck(view: HatView) -> str:
    answers = view.seats * len(view.past)
    right = record(view.puzzle, view.past) * answers
    usual = numbers.average(view.puzzle.best * answers)
    return f"That is all there is: {right} right, where the average is {usual}."


def _names(seats: Iterable[int], scene: Scene) -> str:
    return words.listed([scene.name(seat) for seat in sorted(seats)], most=4)

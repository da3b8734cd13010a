"""The review of a hat game: the result, how it came about, and the figures behind Why?."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.games.hats import modes, plans
from bot.screens import numbers, words
from bot.screens.game import Scene
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.hats.game import HatView, Played, record
from puzzles.hats.review import Review, review
from puzzles.language import _, ngettext

WHY = "why"


def result(view: HatView) -> str:
    """The latest deal, in a sentence."""
    last, seats = view.past[-1], view.seats
    deal = review(view.puzzle, last)
    right = len(deal.right)
    if view.settings.mode == "whisper":
        return _("🤫 The team got {right} of {seats} right.", right=right, seats=seats)
    if view.puzzle.rules.may_pass:
        if deal.score:
            return _("🎉 The team wins: someone was right, and nobody was wrong.")
        if deal.wrong:
            return ngettext(
                "🏰 The team loses: {n} guess was wrong.",
                "🏰 The team loses: {n} guesses were wrong.",
                len(deal.wrong),
            )
        return _("🏰 The team loses: everyone passed, and someone had to guess.")
    if deal.score:
        return _("🎉 The team wins, with {right} of {seats} right.", right=right, seats=seats)
    return _(
        "🏰 The team loses, with {right} of {seats} right. It needed {needed}.",
        right=right,
        seats=seats,
        needed=view.puzzle.rules.score.at_least,
    )


def score(view: HatView, played: Played) -> str:
    """For `oddhat verify`, which speaks English."""
    deal = review(view.puzzle, played)
    if view.puzzle.rules.may_pass:
        return f"{len(deal.right)} right and {len(deal.wrong)} wrong"
    return f"{len(deal.right)} of {view.seats} right"


def record_so_far(view: HatView) -> str:
    puzzle, share = view.puzzle, record(view.puzzle, view.past)
    out_of, best = puzzle.full_score * len(view.past), numbers.chance(puzzle.best)
    if puzzle.full_score > 1:
        return _(
            "📈 Guesses right: {right} of {out_of}. The best plan averages {best}.",
            right=share * out_of,
            out_of=out_of,
            best=best,
        )
    return _(
        "📈 Deals won: {won} of {out_of}. The best plan averages {best}.",
        won=share * out_of,
        out_of=out_of,
        best=best,
    )


def story(view: HatView, scene: Scene) -> str:
    """Who was right, and how the answers compare with the plan. It gives the result away."""
    reviews = [review(view.puzzle, played) for played in view.past]
    right, wrong = (
        [seat for seat in seats if scene.seats[seat].player]
        for seats in (reviews[-1].right, reviews[-1].wrong)
    )
    told = []
    if right:
        told.append(
            ngettext(
                "✅ {names} was right.",
                "✅ {names} were right.",
                len(right),
                names=_names(right, scene),
            )
        )
    if wrong:
        told.append(
            ngettext(
                "❌ {names} was wrong.",
                "❌ {names} were wrong.",
                len(wrong),
                names=_names(wrong, scene),
            )
        )
    if _has_a_plan(view):
        told.append(_against_the_plan(view, reviews, scene))
    return " ".join(told)


def lesson(view: HatView) -> str:
    if view.settings.hints:
        return f"💡 {modes.idea(view.settings)}"
    return f"{_best(view)} " + _("This table keeps the plan a secret.")


def why(view: HatView, scene: Scene) -> list[Part]:
    reviews = [review(view.puzzle, played) for played in view.past]
    parts: list[Part] = [words.lines(_("### How well can a team do?"), _best(view))]
    if not view.settings.hints:
        parts.append(_("This table keeps the plan a secret."))
    elif _has_a_plan(view):
        plan = _("🧠 **Oddhat's plan.** {plan}", plan=plans.plan(view.settings, view.seats))
        if view.settings.mode == "shout" and view.puzzle.rules.colours == 2:
            plan += "\n" + _(
                "It works because seat 1's call says whether it sees an odd number of white "
                "hats. If your own count disagrees, the missing white hat is yours."
            )
        parts += [plan, _worked_step(view, reviews, scene), f"🍀 {_luck(view, reviews)}"]
    else:
        usual = numbers.average(view.puzzle.best * view.seats * len(reviews))
        right = sum(deal.score for deal in reviews)
        parts.append(
            _(
                "🍀 Your team got {right} right, where the average is {usual}.",
                right=right,
                usual=usual,
            )
        )
    if len(reviews) > 1:
        shares = [record(view.puzzle, view.past[:n]) for n in range(1, len(reviews) + 1)]
        parts.append(charts.record(shares, view.puzzle.best, view.settings.deals))
    return parts


def _has_a_plan(view: HatView) -> bool:
    settings = view.settings
    return settings.hints and (settings.mode != "whisper" or settings.dealer == "pattern")


def _best(view: HatView) -> str:
    best = numbers.chance(view.puzzle.best)
    if view.puzzle.full_score > 1:
        return _("On average, {chance} of the answers can be right.", chance=best)
    if view.puzzle.best == 1:
        return _("One plan wins every deal.")
    return _("The best plan wins {chance} of deals.", chance=best)


def _against_the_plan(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    """Answers alone cannot tell a slip from another plan, so this blames nobody."""
    slipped = {seat for deal in reviews for seat in deal.slipped}
    has_won = record(view.puzzle, view.past) >= view.puzzle.best
    if not slipped:
        followed = _("Everyone followed Oddhat's plan.")
        return followed if has_won else f"{followed} " + _("The hats were just unlucky.")
    if has_won:
        return _("Your team answered in its own way, and won.")
    if sum(deal.score - deal.plans_score for deal in reviews) >= 0:
        return _("Your team answered in its own way. Oddhat's plan does no better on these hats.")
    told = [
        _(
            "Oddhat's plan would have done better, with a different answer for {names}.",
            names=_names(slipped, scene),
        )
    ]
    if misled := {seat for deal in reviews for seat in deal.misled}:
        told.append(
            ngettext(
                "{names} followed it, but was misled by an earlier call.",
                "{names} followed it, but were misled by an earlier call.",
                len(misled),
                names=_names(misled, scene),
            )
        )
    if not any(seat.is_bot for seat in scene.seats):
        told.append(_("If you had a plan of your own, those answers may have been right for it."))
    return " ".join(told)


def _worked_step(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    """For the reader's seat, or else for one that left the plan. In their latest such deal."""
    slips = [
        (n, seat)
        for n, deal in enumerate(reviews)
        for seat in deal.slipped
        if view.seat in (None, seat)
    ]
    number, seat = slips[-1] if slips else (len(reviews) - 1, 1 if view.seat is None else view.seat)
    played, name = view.past[number], scene.name(seat)
    at = view.puzzle.rules.situation(seat, played.hats, played.answers)
    step = plans.hint(view.settings, view.seats, at)
    if len(reviews) > 1:
        return _(
            "💡 Here is how it goes for {name} in deal {deal}. {step}",
            name=name,
            deal=number + 1,
            step=step,
        )
    return _("💡 Here is how it goes for {name} in this game. {step}", name=name, step=step)


def _luck(view: HatView, reviews: Sequence[Review]) -> str:
    puzzle, points = view.puzzle, sum(deal.plans_score for deal in reviews)
    if puzzle.full_score > 1:
        return _(
            "On these hats, the plan gets {right} of {out_of} right.",
            right=points,
            out_of=puzzle.full_score * len(reviews),
        )
    if len(reviews) > 1:
        return _(
            "On these deals, the plan wins {won} of {out_of}.", won=points, out_of=len(reviews)
        )
    if view.settings.mode == "shout":
        odds = numbers.chance(Fraction(1, puzzle.rules.colours))
        return _("Only seat 1 needs luck: it is right {chance} of the time.", chance=odds)
    if reviews[0].slipped and reviews[0].score:
        return _("One deal can't show whether your win was luck or a good plan of your own.")
    if puzzle.best == 1:
        return _("With this plan, luck only decides which of you is right.")
    return (
        _("The plan wins this deal.")
        if points
        else _("This is one of the deals that the plan loses.")
    )


def _names(seats: Iterable[int], scene: Scene) -> str:
    return words.listed([scene.name(seat) for seat in sorted(seats)], most=4)

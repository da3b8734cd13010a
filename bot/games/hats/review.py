"""The review of a hat game: the result, how it came about, and the figures behind Why?."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.games.hats import modes, plans, scores, told_plans
from bot.screens import numbers, user_text, words
from bot.screens.game import Scene
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.hats.games.review import Review, review, right_and_wrong
from puzzles.hats.games.team import HatView, Played, has_won, record
from puzzles.hats.plans.problem import Problem
from puzzles.hats.solver.retelling import idea_of
from puzzles.language import N_, _, ngettext

WHY = "why"
LONGEST_PLAN_SHOWN = 1200


def result(view: HatView) -> str:
    """Says in a sentence how the latest deal ended."""
    last, seats = view.past[-1], view.seats
    right, wrong = map(len, right_and_wrong(view.rules, last))
    points = view.puzzle.rules.score.of(last.hats, last.answers)
    if view.settings.posed:
        if not view.puzzle.rules.score.is_win:
            told = N_("The team scores {points}, with {right} right and {wrong} wrong.")
        elif points:
            told = N_("🎉 The team wins, with {right} right and {wrong} wrong.")
        else:
            told = N_("🏰 The team loses, with {right} right and {wrong} wrong.")
        return _(told, points=points, right=right, wrong=wrong)
    if view.settings.mode == "whisper":
        return _("🤫 The team got {right} of {seats} right.", right=right, seats=seats)
    if view.puzzle.rules.may_pass:
        if points:
            return _("🎉 The team wins: someone was right, and nobody was wrong.")
        if wrong:
            return ngettext(
                "🏰 The team loses: {n} guess was wrong.",
                "🏰 The team loses: {n} guesses were wrong.",
                wrong,
            )
        return _("🏰 The team loses: everyone passed, and someone had to guess.")
    if points:
        return _("🎉 The team wins, with {right} of {seats} right.", right=right, seats=seats)
    return _(
        "🏰 The team loses, with {right} of {seats} right. It needed {needed}.",
        right=right,
        seats=seats,
        needed=view.puzzle.rules.score.at_least,
    )


def score(view: HatView, played: Played) -> str:
    """The score is in English, for `oddhat verify`."""
    rules = view.puzzle.rules
    right, wrong = map(len, right_and_wrong(rules, played))
    told = (
        f"{right} right and {wrong} wrong" if rules.may_pass else f"{right} of {view.seats} right"
    )
    if view.settings.posed and not rules.score.is_win:
        return f"{told}, scoring {rules.score.of(played.hats, played.answers)}"
    return told


def verdict(view: HatView) -> str | None:
    """Says whether a posed game was won, where its last deal does not."""
    if view.settings.posed is None:
        return None
    is_won = has_won(view.settings, view.past)
    if view.puzzle.rules.score.is_win and len(view.past) == 1:
        return None
    if is_won:
        return _("🎉 **The team wins the game:** it did as well as Oddhat's plan.")
    return _("🏰 **The team loses the game:** it fell short of Oddhat's plan.")


def record_so_far(view: HatView) -> str:
    puzzle, share = view.puzzle, record(view.puzzle, view.past)
    out_of, best = puzzle.full_score * len(view.past), numbers.chance(puzzle.share)
    if view.settings.posed and puzzle.rules.score.is_win:
        return _("📈 Deals won: {won} of {out_of}.", won=share * out_of, out_of=out_of)
    if view.settings.posed:
        return _("📈 Total score: {points}.", points=share * out_of)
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
    """Says who was right, and how that compares with the plan. It gives the result away."""
    all_right, all_wrong = right_and_wrong(view.rules, view.past[-1])
    right, wrong = ([s for s in seats if s in scene.people] for seats in (all_right, all_wrong))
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
    # Bots come last, so that in a long line they crowd out no person's name.
    told += [
        ngettext(
            "❌ {names} was wrong.",
            "❌ {names} were wrong.",
            len(seats),
            names=_names(seats, scene),
        )
        for seats in (wrong, [seat for seat in all_wrong if seat not in wrong])
        if seats
    ]
    if view.team_plan:
        told.append(_against_their_own(_reviews(view), scene))
    elif _has_a_plan(view):
        told.append(_against_the_plan(view, _reviews(view), scene))
    return " ".join(told)


def lesson(view: HatView) -> str:
    best = scores.of_the_best(view.settings, view.seats)
    if own := view.settings.plan_for(view.seats):
        return words.lines(f"📜 {scores.of_the_team(view.settings, own)}", best)
    if view.settings.posed:
        return words.lines(
            best, None if view.settings.hints else _("This table keeps the plan a secret.")
        )
    if view.settings.hints:
        return f"💡 {modes.idea(view.settings)}"
    return f"{_best(view)} " + _("This table keeps the plan a secret.")


def why(view: HatView, scene: Scene) -> list[Part]:
    reviews = _reviews(view)
    parts: list[Part] = [words.lines(_("### How well can a team do?"), _best(view))]
    own = view.team_plan
    if kept := view.settings.plan_for(view.seats):
        text = user_text.code_block(kept.text, LONGEST_PLAN_SHOWN)
        grade = f"📜 {scores.of_the_team(view.settings, kept)}"
        parts += [words.lines(grade, text, _worked_step(view, reviews, scene) if own else None)]
    if not view.settings.hints:
        parts.append(
            _("This table keeps Oddhat's plan a secret.")
            if own
            else _("This table keeps the plan a secret.")
        )
    elif own or _has_a_plan(view):
        plan = _("🧠 **Oddhat's plan.** {plan}", plan=plans.plan(view.settings, view.seats))
        if _is_shouted(view) and view.rules.colours == 2:
            plan += "\n" + _(
                "It works because seat 1's call says whether it sees an odd number of white "
                "hats. If your own count disagrees, the missing white hat is yours."
            )
        parts += _with_its_idea(plan, view.settings.posed)
        if not own:
            parts += [_worked_step(view, reviews, scene), f"🍀 {_luck(view, reviews)}"]
    else:
        usual = numbers.average(view.puzzle.share * view.seats * len(reviews))
        right = sum(deal.score for deal in reviews)
        parts.append(
            _(
                "🍀 Your team got {right} right, where the average is {usual}.",
                right=right,
                usual=usual,
            )
        )
    score = view.puzzle.rules.score
    if len(reviews) > 1 and view.settings.shows_best and (score.is_win or not score.formula):
        shares = [record(view.puzzle, view.past[:n]) for n in range(1, len(reviews) + 1)]
        parts.append(charts.record(shares, view.puzzle.share, view.settings.deals))
    return parts


def _with_its_idea(said: str, posed: Problem | None) -> list[Part]:
    if posed is None or not posed.plan:
        return [said]
    idea = idea_of(posed.strict_plan or posed.plan, posed.rules)
    is_short = told_plans.in_short(posed.plan, posed.rules)
    text = words.lines(said, idea)
    return [text, *([] if is_short else told_plans.as_a_file(posed))]


def _reviews(view: HatView) -> list[Review]:
    return [review(view.settings.followed(view.seats), played) for played in view.past]


def _is_shouted(view: HatView) -> bool:
    return view.settings.mode == "shout" and view.settings.posed is None


def _has_a_plan(view: HatView) -> bool:
    settings = view.settings
    return settings.hints and (settings.mode != "whisper" or settings.dealer == "pattern")


def _best(view: HatView) -> str:
    if view.settings.posed:
        return scores.of_the_best(view.settings, view.seats)
    best = numbers.chance(view.puzzle.share)
    if view.puzzle.full_score > 1:
        return _("On average, {chance} of the answers can be right.", chance=best)
    if view.puzzle.share == 1:
        return _("One plan wins every deal.")
    return _("The best plan wins {chance} of deals.", chance=best)


def _against_their_own(reviews: Sequence[Review], scene: Scene) -> str:
    """The team agreed on this plan, so here a different answer is known to be a slip."""
    strayed = {seat for deal in reviews for seat in deal.slipped}
    if not strayed:
        return _("Everyone followed your team's plan.")
    told = [
        ngettext(
            "{names} strayed from your team's plan.",
            "{names} strayed from your team's plan.",
            len(strayed),
            names=_names(strayed, scene),
        ),
        *_misled({seat for deal in reviews for seat in deal.misled} - strayed, scene),
    ]
    if sum(deal.plans_score - deal.score for deal in reviews) > 0:
        told.append(_("Keeping to it would have done better."))
    return " ".join(told)


def _misled(seats: set[int], scene: Scene) -> list[str]:
    told = ngettext(
        "{names} followed it, but was misled by an earlier call.",
        "{names} followed it, but were misled by an earlier call.",
        len(seats),
        names=_names(seats, scene),
    )
    return [told] if seats else []


def _against_the_plan(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    """Answers alone cannot tell a slip from another plan, so this blames nobody."""
    slipped = {seat for deal in reviews for seat in deal.slipped}
    is_won = has_won(view.settings, view.past)
    if not slipped:
        followed = _("Everyone followed Oddhat's plan.")
        return followed if is_won else f"{followed} " + _("The hats were just unlucky.")
    if is_won:
        return _("Your team answered in its own way, and won.")
    if sum(deal.score - deal.plans_score for deal in reviews) >= 0:
        return _("Your team answered in its own way. Oddhat's plan does no better on these hats.")
    told = [
        _(
            "Oddhat's plan would have done better, with a different answer for {names}.",
            names=_names(slipped, scene),
        )
    ]
    told += _misled({seat for deal in reviews for seat in deal.misled}, scene)
    if not any(seat.is_bot for seat in scene.seats):
        told.append(_("If you had a plan of your own, those answers may have been right for it."))
    return " ".join(told)


def _worked_step(view: HatView, reviews: Sequence[Review], scene: Scene) -> str:
    """Works the plan out for the reader's seat or one that left it, in its latest such deal."""
    slips = [
        (n, seat)
        for n, deal in enumerate(reviews)
        for seat in deal.slipped
        if view.seat in (None, seat)
    ]
    number, seat = (
        slips[-1]
        if slips
        else (len(reviews) - 1, min(1, view.seats - 1) if view.seat is None else view.seat)
    )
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
    if puzzle.rules.score.formula and not puzzle.rules.score.is_win:
        return _("On these hats, the plan scores {points}.", points=points)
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
    if _is_shouted(view):
        odds = numbers.chance(Fraction(1, puzzle.rules.colours))
        return _("Only seat 1 needs luck: it is right {chance} of the time.", chance=odds)
    if reviews[0].slipped and reviews[0].score:
        return _("One deal can't show whether your win was luck or a good plan of your own.")
    if puzzle.share == 1 and view.settings.posed is None:
        return _("With this plan, luck only decides which of you is right.")
    return (
        _("The plan wins this deal.")
        if points
        else _("This is one of the deals that the plan loses.")
    )


def _names(seats: Iterable[int], scene: Scene) -> str:
    return words.listed([scene.name(seat) for seat in sorted(seats)], most=4)

"""Shows a challenge in the announcement channel: its opening, a new lead, and its result."""

from dataclasses import replace
from functools import partial

from bot.features.challenge import ids
from bot.features.challenge.rules import ChallengePost, News, Placed
from bot.features.challenge.screens import charts, panel
from bot.games.hats import told_plans
from bot.panels.records import screens as records
from bot.panels.records.rules import Division, Place
from bot.screens import fairness, season, words
from bot.screens.board_content import BoardContent
from bot.screens.parts import Part, Row, Screen
from bot.screens.pictures import palette
from puzzles.language import _

LONGEST_PLANS = 2000
"""Six places with the longest names then still fit in a message."""


def content(post: ChallengePost) -> BoardContent:
    draw = {News.OPENING: opening, News.LEAD: lead, News.RESULT: result}[post.news]
    return BoardContent(post, partial(draw, post), stays_deleted=True)


def opening(post: ChallengePost) -> Screen:
    challenge = post.challenge
    text = words.lines(
        panel.ours(challenge),
        _(
            "👉 Nobody knows the best plan. Enter alone or as a team, as often as you like. It "
            "closes {when}.",
            when=words.when(challenge.closes_at),
        ),
    )
    seal = fairness.small_print(challenge.seed, is_over=False)
    return Screen([*panel.puzzle(challenge), text, _buttons(post), seal], palette.VIOLET)


def lead(post: ChallengePost) -> Screen:
    problem = post.challenge.problem
    beats_us = any(each.entry.mean > problem.score for each in post.placed)
    title = _(problem.title)
    text = words.lines(
        _(
            "## 🎉 Oddhat is beaten!\nMy best plan for **{title}** wins only {ours}.",
            title=title,
            ours=records.figure(problem, problem.score),
        )
        if beats_us
        else _("### 🏆 A new lead in {title}", title=title),
        *(
            f"{_(records.NAMES[each.division])}: {records.held(problem, each.entry)}"
            for each in post.placed
        ),
    )
    return Screen([text, _buttons(post)], palette.GOLD if beats_us else palette.VIOLET)


def result(post: ChallengePost) -> Screen:
    challenge = post.challenge
    parts: list[Part] = [words.lines(panel.heading(challenge), _("### Final standings"))]
    shown, room = set[str](), LONGEST_PLANS
    for division in Division:
        if placed := [each for each in post.placed if each.division is division]:
            plan = _in_words(post, placed[0]) or ""
            plan = "" if plan in shown or len(plan) > room else plan
            shown, room = shown | {plan}, room - len(plan)
            first, *rest = (_place(post, each) for each in placed)
            parts.append(words.lines(f"**{_(records.NAMES[division])}**", first, plan))
            parts += [words.lines(*rest)] if rest else []
    small_print = words.lines(
        _("-# The puzzle has everyone's best plans, and mine. It stays open, for no points."),
        fairness.small_print(challenge.seed, is_over=True),
    )
    return Screen(
        [
            *parts,
            charts.record(challenge, post.record, challenge.closes_at),
            _buttons(post),
            small_print,
        ],
        palette.GOLD,
    )


def _place(post: ChallengePost, placed: Placed) -> str:
    challenge, entry = post.challenge, placed.entry
    earned = season.earned(challenge.points_for(Place(placed.rank, entry)))
    score = words.dotted(
        records.figure(challenge.problem, entry.mean),
        records.parts(entry.size),
        _("🎉 beats Oddhat") if entry.mean > challenge.problem.score else None,
        earned if placed.division is Division.SHORT else None,
    )
    return words.ranked(placed.rank, records.entrant(entry), score, medal=False)


def _in_words(post: ChallengePost, placed: Placed) -> str | None:
    problem = replace(post.challenge.problem, plan=placed.plan)
    return told_plans.in_short(told_plans.plainest(problem), problem.rules) if placed.plan else None


def _buttons(post: ChallengePost) -> Row:
    return Row(
        [panel.enter_button(post.challenge), records.button(ids.target(post.challenge.week))]
    )

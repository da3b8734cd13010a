"""Shows a player a challenge: its puzzle, a plan's grade, their team, and a whole plan."""

from dataclasses import replace
from datetime import UTC, datetime

from babel.dates import format_date

from bot.features.challenge import ids
from bot.features.challenge.ids import Verb
from bot.features.challenge.rules import CODE_LENGTH, Challenge, Overview, Spread, Team
from bot.features.challenge.screens import charts
from bot.games.hats import describing, told_plans
from bot.league.rhythm import start_of_week
from bot.league.rules import FOR_A_PLACE, FOR_TAKING_PART, LONGEST_TEAM_NAME, MOST_MEMBERS
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import about
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.records import screens as records
from bot.panels.records.rules import Division, Entry, Standings
from bot.screens import fairness, user_text, words
from bot.screens.parts import MENU_SIZE, Button, Download, Form, Menu, Part, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles import language
from puzzles.hats.plans.problem import Grade, Problem
from puzzles.language import _

OUR_PLAN = "ours"
PLANS_OFFERED = 10


def heading(challenge: Challenge) -> str:
    return f"## 🧗 {_(challenge.problem.title)}\n-# {_week(challenge.week)}"


def puzzle(challenge: Challenge) -> list[Part]:
    problem = challenge.problem
    return [
        words.lines(heading(challenge), about.facts(problem)),
        *describing.who_sees_whom(problem.rules),
    ]


def ours(challenge: Challenge) -> str:
    problem = challenge.problem
    return _(
        "🏁 Guessing blindly wins {obvious}, and my best plan wins {ours}. Can you beat me?",
        obvious=records.figure(problem, challenge.obvious),
        ours=records.figure(problem, problem.score),
    )


def overview(view: Overview, *, has_teams: bool) -> Screen:
    challenge, week = view.challenge, view.challenge.week
    standing = words.lines(
        ours(challenge),
        *(_leader(challenge.problem, board) for board in view.boards.values()),
        _(
            "-# It closes {when}. Until then, scores are public and plans are private.",
            when=words.when(challenge.closes_at),
        )
        if view.is_open
        else _("-# It has closed. You can still enter plans, for no points."),
    )
    more = [records.button(ids.target(week)), Button(_("Details"), ids.challenge(Verb.TEXT, week))]
    if not view.is_open:
        more.append(replace(records.button(f"{ids.target(week)}.late"), label=_("Since the close")))
    elif has_teams:
        more.insert(1, Button(_("Team"), ids.challenge(Verb.TEAM, week)))
    parts = [
        *puzzle(challenge),
        standing,
        *([] if view.boards[Division.OPEN].own else [about.prompt()]),
        Row(about.ways_in(ids.target(week))),
        Row(more),
    ]
    if plans := _plans_to_read(view):
        parts.append(Menu(ids.challenge(Verb.PLAN, week), _("Read a whole plan"), plans))
    others = {
        str(n): words.dotted(_date(n), _(title)) for n, title in view.weeks.items() if n != week
    }
    if others:
        parts.append(
            Menu(ids.challenge(Verb.SHOW), _("Other weeks"), dict([*others.items()][:MENU_SIZE]))
        )
    return Screen(parts, palette.VIOLET)


def details(challenge: Challenge, now: int, *, has_league: bool) -> Screen:
    """A program that searches for plans needs the puzzle's text."""
    points = _(
        "**Season points** follow the Short board: {podium} for the top three who beat guessing "
        "blindly, and {rest} for everyone else on it.",
        podium=words.listed([*map(str, FOR_A_PLACE.values())]),
        rest=FOR_TAKING_PART,
    )
    sizes = _(
        "**A plan's size** is its number of parts: each thing that it looks at, each sign and each "
        "answer. “If I see two white, say black” has 7. A phrase that comes again counts as one.\n"
        "**A long plan** can come in a text file, with `/strategy challenge file:`. The file below "
        "has the puzzle, for `oddhat solve` or a program of your own."
    )
    text = words.lines(points if has_league else None, sizes)
    file = Download("puzzle.txt", f"{challenge.problem.puzzle.outline.text()}\n".encode())
    seal = fairness.small_print(challenge.seed, is_over=now >= challenge.closes_at)
    return Screen(
        [words.lines(heading(challenge), text), file, seal, Row([_back(challenge)])], palette.VIOLET
    )


def board(challenge: Challenge, standings: Standings, now: int, *, is_late: bool) -> Screen:
    problem, division, target = challenge.problem, standings.division, ids.target(challenge.week)
    leads = [(division, lead.set_at, lead.mean) for lead in standings.leads]
    more: list[Part] = [charts.record(challenge, leads, now)] if leads[1:] and not is_late else []
    top = words.lines(
        heading(challenge), _("-# These plans came after the close.") if is_late else None
    )
    return records.board(
        f"{target}{'.late' * is_late}", top, problem, standings, records.marks(problem), more
    )


def graded(
    challenge: Challenge,
    grade: Grade,
    led: list[Division],
    among: Spread,
    edit: Button,
    *,
    is_late: bool,
) -> Screen:
    problem, rank = challenge.problem, among.above + 1
    where = _(
        "Among the players of all servers, that score comes number {rank:,} of {all:,}.",
        rank=rank,
        all=max(rank, sum(among.counts.values())),
    )
    note = words.lines(
        _("🎉 **You have beaten Oddhat!**") if grade.mean > problem.score else None,
        None if grade.mean > challenge.obvious else _("That is no better than guessing blindly."),
        records.entered(grade, led, problem.score),
        _("-# This week has closed, so it earns no points.") if is_late else None,
        where,
    )
    buttons = [edit, records.button(f"{ids.target(challenge.week)}{'.late' * is_late}")]
    screen = grade_screen.graded(problem, grade, note, buttons, show_target=False)
    first, *rest = screen.parts
    return replace(screen, parts=[first, charts.spread(challenge, among, grade.mean, where), *rest])


def team(challenge: Challenge, own: Team | None) -> Screen:
    week = challenge.week
    if own is None:
        text = _(
            "### Enter as a team\nUp to {most} of you can share one place, and read one another's "
            "best plans. Your own plans go with you, into a team and out of it.",
            most=MOST_MEMBERS,
        )
        buttons = [
            Button(_("New team"), ids.challenge(Verb.ASK_NAME, week), Style.GO),
            Button(_("Join with a code"), ids.challenge(Verb.ASK_CODE, week), Style.CHOICE),
        ]
    else:
        text = words.lines(
            f"### {user_text.plain(own.name)}",
            words.listed([user_text.name(member.name) for member in own.members]),
            _(
                "👉 A friend joins under **Team**, with the code `{code}`. Anyone who has it can "
                "join, "
                "and read your best plans.",
                code=own.code,
            ),
        )
        buttons = [Button(_("Leave team"), ids.challenge(Verb.LEAVE, week))]
    return Screen([text, Row([*buttons, _back(challenge)])], palette.VIOLET)


def name_form(week: int) -> Form:
    found, label = ids.challenge(Verb.FOUND, week), _("Your team's name")
    return Form(found, _("Start a team"), label, LONGEST_TEAM_NAME, _("The Mad Hatters"))


def code_form(week: int) -> Form:
    join, label = ids.challenge(Verb.JOIN, week), _("The team's code")
    return Form(join, _("Join with a code"), label, 2 * CODE_LENGTH, "K7PQ2MXA")


def whole_plan(problem: Problem, entry: Entry, plan: str) -> Screen:
    """This needs a worker. The file has the plan as it was written."""
    said = told_plans.in_short(told_plans.plainest(replace(problem, plan=plan)), problem.rules)
    text = words.lines(f"### 📜 {_(problem.title)}", records.held(problem, entry), said)
    return Screen([text, Download("plan.txt", plan.encode())], palette.VIOLET)


def our_plan(problem: Problem) -> Screen:
    """This needs a worker."""
    top = words.dotted(f"### 🎩 {_(records.OURS)}", records.figure(problem, problem.score))
    return Screen(told_plans.solution(problem, top), palette.VIOLET)


def enter_button(challenge: Challenge) -> Button:
    return Button(_("Try it"), plan_ids.plan(ids.target(challenge.week), PlanVerb.OPEN), Style.GO)


def _back(challenge: Challenge) -> Button:
    return Button(_("The puzzle"), ids.challenge(Verb.SHOW, challenge.week))


def _leader(problem: Problem, board: Standings) -> str | None:
    if not board.top:
        return None
    own = board.own and _(
        "-# You are #{rank} of {all:,}, with {score}.",
        rank=board.own.rank,
        all=board.entrants,
        score=records.figure(problem, board.own.entry.mean),
    )
    name = _(records.NAMES[board.division])
    return words.lines(f"🏆 {name}: {records.held(problem, board.top[0].entry)}", own)


def _plans_to_read(view: Overview) -> dict[str, str]:
    labels = {}
    for division, board in view.boards.items():
        for rank, entry in filter(
            None, [*([] if view.is_open else board.top[:PLANS_OFFERED]), board.own]
        ):
            who = f"#{rank} {user_text.marked(entry.entrant.name)}"
            labels[f"{division}.{entry.holder_id}"] = words.dotted(_(records.NAMES[division]), who)
    return labels if view.is_open else labels | {OUR_PLAN: _(records.OURS)}


def _week(week: int) -> str:
    return _("The weekly challenge of {date}", date=_date(week))


def _date(week: int) -> str:
    monday = datetime.fromtimestamp(start_of_week(week), UTC)
    return format_date(monday, "long", locale=language.current().code)

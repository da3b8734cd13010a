"""A contest: its board in the channel, and a team's private panel."""

from functools import partial

from bot.features.strategy import ids
from bot.features.strategy.ids import ContestVerb, PlanVerb
from bot.features.strategy.rules import LONGEST_NAME, MOST_ENTRIES, MOST_MEMBERS, Contest, Team
from bot.features.strategy.screens import about
from bot.features.strategy.screens import grade as grade_screen
from bot.league.rules import FEWEST_ENTRANTS
from bot.screens import season, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.parts import Button, Divider, Form, Menu, Part, Row, Screen, Style, notice, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.chance import seal
from puzzles.strategy.problem import Grade

PLAN_ON_THE_BOARD = 240
LONGEST_PLAN_SHOWN = 3990
"""With its code fence, this fills a message."""
OUR_PLAN = 0
"""Teams count from 1."""


def title(contest: Contest) -> str:
    return f"{'Contest' if contest.host else 'Weekly contest'}: {contest.problem.title}"


def content(contest: Contest) -> BoardContent:
    # Only the newest request's team is pinged, since each of the others has had its ping.
    asked = [
        member.id
        for team in contest.teams
        if any(request.number == contest.requests_made for request in contest.waiting_for(team))
        for member in team.members
        if member.is_known
    ]
    stage = f"request {contest.requests_made}"
    draw = partial(board, contest)
    return BoardContent(contest, draw, title(contest), contest.closure, stage, asked, ping=_ping)


def board(contest: Contest) -> Screen:
    problem = contest.problem
    heading = f"## 🏁 {title(contest)}"
    if contest.closure:
        return Screen([heading, "It was ended early, so it has no result."], palette.VIOLET)
    if contest.is_open:
        heading += f"\n-# {_stakes(contest)}"
    small_print = words.lines(
        f"-# Seal {seal(contest.seed)}", None if contest.due_at else f"-# Seed {contest.seed}"
    )
    body = _results(contest) if contest.due_at is None else _invitation(contest, contest.due_at)
    return Screen([heading, about.facts(problem), *body, Divider(), small_print], palette.VIOLET)


def name_form(contest_id: int) -> Form:
    named = ids.contest(contest_id, ContestVerb.NAMED)
    return Form(named, "Start a team", "Your team's name", LONGEST_NAME, example="The Mad Hatters")


def own_panel(contest: Contest, user_id: int) -> Screen:
    """A player's team, or their request to join one."""
    team = contest.team_asked_by(user_id)
    if team is None:
        return _team_panel(contest, contest.require_team(user_id))
    text = (
        f"You have asked to join {user_text.name(team.name)}, and one of its members must let you "
        "in. Press **My team** on the board to see whether they have."
    )
    withdraw = Button("Take it back", ids.contest(contest.id, ContestVerb.WITHDRAW))
    return Screen([text, Row([withdraw])], palette.VIOLET)


def withdrawn(contest: Contest, user_id: int) -> Screen:
    """The team may have let them in meanwhile."""
    if team := contest.team_of(user_id):
        return _team_panel(contest, team)
    return notice("You are no longer asking to join a team.")


def _team_panel(contest: Contest, team: Team) -> Screen:
    assert contest.due_at is not None
    problem = contest.problem
    entries = (
        f"Entry {n}: {about.score(problem, e.mean, e.worst)}" for n, e in enumerate(team.entries, 1)
    )
    text = words.lines(
        f"### {user_text.plain(team.name)}",
        words.listed([user_text.name(member.name) for member in team.members]),
        *entries,
        f"Best so far:\n{user_text.code_block(contest.best_of(team).plan, 1500)}"
        if team.entries
        else None,
        f"{_entries_left(team)} The contest closes {words.when(contest.due_at)}.",
        about.prompt(problem.rules) if len(team.entries) < MOST_ENTRIES else None,
        None
        if team.entries
        else "-# After your team's first entry, nobody can join it or leave it.",
    )
    if len(team.entries) >= MOST_ENTRIES:
        return Screen([text], palette.VIOLET)
    buttons = about.ways_in(problem.rules, str(contest.id))
    if not team.entries:
        buttons.append(Button("Leave team", ids.contest(contest.id, ContestVerb.LEAVE)))
    return Screen([text, *rows(buttons, widest=3), *_first_request(contest, team)], palette.VIOLET)


def graded(contest: Contest, team: Team, grade: Grade, edit: Button) -> Screen:
    """A fresh puzzle's optimum stays sealed until the close, like the other teams' scores."""
    note = f"{'Entered.' if grade.exact else 'It cost no entry.'} {_entries_left(team)}"
    buttons = [edit, _my_team(contest)]
    return grade_screen.graded(contest.problem, grade, note, buttons, show_target=False)


def whole_plan(contest: Contest, team_number: int) -> Screen:
    if contest.due_at is not None:
        raise PuzzleError("Plans stay sealed until the contest closes.")
    plans = {place.team.number: place.best.plan for place in contest.standings()}
    plan = contest.problem.model if team_number == OUR_PLAN else plans[team_number]
    return Screen([user_text.code_block(plan or "", LONGEST_PLAN_SHOWN)], palette.VIOLET)


def _ping(user_ids: list[int], link: str) -> str:
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    news = f"someone wants to join your team in [the contest](<{link}>)."
    return f"{mentions} {news} Press **My team** to answer."


def _stakes(contest: Contest) -> str:
    """When a contest gives season points or, once it has closed without any, why it did not."""
    if contest.official and contest.is_open:
        return f"This contest gives season points if at least {FEWEST_ENTRANTS} teams enter a plan."
    if contest.official:
        entered = f"only {contest.teams_entered}" if contest.teams_entered else "none"
        why = f"{FEWEST_ENTRANTS} teams had to enter a plan, and {entered} did"
    elif contest.rung:
        why = "its puzzle is from the ladder, which has solutions"
    else:
        why = "its host doesn't have the Manage Events permission"
    return f"This contest gives no season points, because {why}."


def _first_request(contest: Contest, team: Team) -> list[Part]:
    """The next one shows once this one is answered."""
    waiting = contest.waiting_for(team)
    if not waiting:
        return []
    first, *others = waiting
    text = words.lines(
        f"👉 {user_text.name(first.player.name)} asks to join. Anyone you let in can read your "
        "team's plans and use up its entries.",
        f"-# After this one, you have {words.count(len(others), 'more request')}."
        if others
        else None,
    )
    buttons = [
        Button("Let them in", ids.contest(contest.id, ContestVerb.LET_IN, first.number), Style.GO),
        Button("Say no", ids.contest(contest.id, ContestVerb.TURN_AWAY, first.number)),
    ]
    return [Divider(), text, Row(buttons)]


def _invitation(contest: Contest, due_at: int) -> list[Part]:
    teams = (
        words.dotted(
            user_text.name(team.name),
            words.count(len(team.members), "player"),
            f"{waiting} asking to join" if (waiting := len(contest.waiting_for(team))) else None,
        )
        for team in contest.teams
    )
    parts: list[Part] = [
        about.who_sees_whom(contest.problem.rules),
        words.lines(
            *teams,
            f"👉 Form a team of 1 to {MOST_MEMBERS}. Its best of {MOST_ENTRIES} plans counts.",
            f"-# Scores are sealed until the contest closes {words.when(due_at)}.",
        ),
    ]
    if names := {str(t.number): user_text.marked(t.name) for t in contest.teams if t.has_room}:
        parts.append(Menu(ids.contest(contest.id, ContestVerb.JOIN), "Ask to join a team", names))
    found = Button("New team", ids.contest(contest.id, ContestVerb.FOUND), Style.GO)
    guide = Button("Guide", ids.plan(str(contest.id), PlanVerb.GUIDE))
    return [*parts, Row([found, _my_team(contest), guide])]


def _results(contest: Contest) -> list[Part]:
    problem, places = contest.problem, contest.standings()
    table = (
        words.ranked(
            place.rank,
            user_text.name(place.team.name),
            words.dotted(
                about.score(problem, place.best.mean, place.best.worst),
                words.count(len(place.team.entries), "entry", "entries"),
                season.earned(place.rank) if contest.gives_points else None,
            ),
        )
        for place in places
    )
    standings = words.lines(*table) or "No team entered a plan."
    parts: list[Part] = [f"### Final standings\n{standings}\n🏁 **{about.target(problem)}**"]
    if not contest.gives_points:
        parts.append(f"-# {_stakes(contest)}")
    if places:
        best = places[0].best
        text, picture = about.played(problem.rules, contest.example_deal, best.answers)
        parts += [
            words.lines(
                "**The winning plan,** on a random deal:",
                user_text.code_block(best.plan, PLAN_ON_THE_BOARD),
                text,
            ),
            picture,
        ]
    authors = {str(place.team.number): user_text.marked(place.team.name) for place in places}
    authors |= {str(OUR_PLAN): "Oddhat's own"} if problem.model else {}
    menu = Menu(ids.contest(contest.id, ContestVerb.PLAN), "Read a whole plan", authors)
    practise = Button("The ladder", ids.ladder())
    parts += [menu] if authors else []
    return [*parts, "👉 **The ladder** has more puzzles like this one.", Row([practise])]


def _my_team(contest: Contest) -> Button:
    return Button("My team", ids.plan(str(contest.id), PlanVerb.OPEN), Style.CHOICE)


def _entries_left(team: Team) -> str:
    return (
        f"Your team has {words.count(MOST_ENTRIES - len(team.entries), 'entry', 'entries')} left."
    )

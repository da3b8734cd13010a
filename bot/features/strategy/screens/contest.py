"""Shows a contest: its board in the channel, and a team's private panel."""

from dataclasses import replace
from functools import partial

from bot.features.strategy import ids
from bot.features.strategy.ids import ContestVerb
from bot.features.strategy.rules import (
    CLOSED,
    CLOSING_STAGE,
    Contest,
    Place,
    Team,
)
from bot.games.hats import describing, told_plans
from bot.league.rules import FEWEST_ENTRANTS, LONGEST_TEAM_NAME, MOST_MEMBERS, points_for_rank
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import about, saying
from bot.panels.plans.screens import grade as grade_screen
from bot.screens import fairness, host_controls, season, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.parts import (
    MENU_SIZE,
    Button,
    Divider,
    Form,
    Menu,
    Part,
    PeopleMenu,
    Row,
    Screen,
    Style,
    notice,
    rows,
)
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Grade
from puzzles.language import _, ngettext

LONGEST_PLAN_SHOWN = 3990
"""With its code fence, this fills a message."""
LONGEST_RESULTS = 3600
"""A message holds 4,000 characters, and the heading and the seal take some."""
TEAMS_LISTED, MOST_PLACES_SHOWN = 20, 40
OUR_PLAN = 0
"""Teams count from 1."""


def title(contest: Contest) -> str:
    if contest.host:
        return _("Contest: {title}", title=_(contest.problem.title))
    return _("Weekly contest: {title}", title=_(contest.problem.title))


def content(contest: Contest) -> BoardContent:
    draw = partial(board, contest)
    if contest.pings_entrants:
        entrants = [member.id for member in contest.entrants if member.is_known]
        return BoardContent(
            contest, draw, stage=CLOSING_STAGE, awaited_ids=entrants, ping=_closing_ping
        )
    # Only the newest request's team is pinged, since each of the others has had its ping.
    asked = [
        member.id
        for team in contest.teams
        if any(request.number == contest.requests_made for request in contest.waiting_for(team))
        for member in team.members
        if member.is_known
    ]
    stage = f"request {contest.requests_made}"
    return BoardContent(contest, draw, title(contest), contest.closure, stage, asked, ping=_ping)


def board(contest: Contest) -> Screen:
    heading = f"## 🏁 {title(contest)}"
    if contest.closure:
        return Screen([heading, _(words.ENDED_EARLY)], palette.VIOLET)
    body = _results(contest) if contest.due_at is None else _invitation(contest, contest.due_at)
    small_print = fairness.small_print(contest.seed, is_over=not contest.is_open)
    return Screen([heading, *body, Divider(), small_print], palette.VIOLET)


def name_form(contest_id: int) -> Form:
    named = ids.contest(contest_id, ContestVerb.NAMED)
    return Form(
        named,
        _("Start a team"),
        _("Your team's name"),
        LONGEST_TEAM_NAME,
        example=_("The Mad Hatters"),
    )


def own_panel(contest: Contest, user_id: int) -> Screen:
    """Show a player's team, or their request to join one. After the close, show the puzzle."""
    if not contest.is_open:
        return _closed_puzzle(contest)
    team = contest.team_asked_by(user_id)
    if team is None:
        return _team_panel(contest, contest.require_team(user_id))
    text = _(
        "You have asked to join {team}, and one of its members must let you in. Press **My "
        "team** on the board to see whether they have.",
        team=user_text.name(team.name),
    )
    withdraw = Button(_("Take it back"), ids.contest(contest.id, ContestVerb.WITHDRAW))
    return Screen([text, Row([withdraw])], palette.VIOLET)


def _closed_puzzle(contest: Contest) -> Screen:
    text = words.lines(_(CLOSED), about.authors_words(contest.source), about.facts(contest.problem))
    return Screen([f"### {title(contest)}", text], palette.VIOLET)


def withdrawn(contest: Contest, user_id: int) -> Screen:
    """The team may have let the player in meanwhile."""
    if team := contest.team_of(user_id):
        return _team_panel(contest, team)
    return notice(_("You are no longer asking to join a team."))


def _team_panel(contest: Contest, team: Team) -> Screen:
    assert contest.due_at is not None
    text = words.lines(
        f"### {user_text.plain(team.name)}",
        words.listed([user_text.name(member.name) for member in team.members]),
        _best_so_far(contest, team) if team.entries else None,
        _("The contest closes {when}.", when=words.when(contest.due_at)),
        about.prompt(),
        None
        if team.entries
        else _("-# After your team's first entry, nobody can join it or leave it."),
    )
    buttons = about.ways_in(str(contest.id))
    if not team.entries:
        buttons.append(Button(_("Leave team"), ids.contest(contest.id, ContestVerb.LEAVE)))
    return Screen([text, *rows(buttons, widest=3), *_first_request(contest, team)], palette.VIOLET)


def _best_so_far(contest: Contest, team: Team) -> str:
    best = contest.best_of(team)
    heading = ngettext(
        "Your team's entry: {score}",
        "The best of your team's {n} entries: {score}",
        team.entered,
        score=about.score(contest.problem, best.mean, best.worst),
    )
    return words.lines(heading, user_text.code_block(best.plan, 1500))


def graded(contest: Contest, grade: Grade, edit: Button) -> Screen:
    """A fresh puzzle's optimum stays sealed until the close, like the other teams' scores."""
    note = _("Entered. Your team's best plan counts.") if grade.exact else _("It wasn't entered.")
    buttons = [edit, _my_team(contest)]
    return grade_screen.graded(contest.problem, grade, note, buttons, show_target=False)


def whole_plan(contest: Contest, team_number: int) -> Screen:
    """This needs a worker."""
    if contest.due_at is not None:
        raise PuzzleError(_("Plans stay sealed until the contest closes."))
    if team_number == OUR_PLAN:
        return Screen(told_plans.solution(contest.problem, None), palette.VIOLET)
    team = {place.team.number: place.team for place in contest.standings()}[team_number]
    if not team.is_known:
        return Screen([_("(deleted)")], palette.VIOLET)
    plan = contest.best_of(team).plan
    said = saying.translated(plan, contest.problem.rules, LONGEST_PLAN_SHOWN - len(plan) - 100)
    shown = user_text.code_block(plan, LONGEST_PLAN_SHOWN)
    return Screen([words.lines(*(f"> {line}" for line in said), shown)], palette.VIOLET)


def team_name(team: Team) -> str:
    return team.name if team.is_known else _("Team {number}", number=team.number)


def members(team: Team) -> str:
    """Return a line of small print, to go under the team's name."""
    names = [user_text.plain(member.name) for member in team.members]
    return f"-# {words.listed(names, most=MOST_MEMBERS)}"


def _closing_ping(user_ids: list[int], link: str) -> str:
    return _(
        "🏁 The contest has closed. [See the final standings](<{link}>). {mentions}",
        mentions=words.mentions(user_ids),
        link=link,
    )


def _ping(user_ids: list[int], link: str) -> str:
    return _(
        "{mentions} someone wants to join your team in [the contest](<{link}>). Press **My "
        "team** to answer.",
        mentions=words.mentions(user_ids),
        link=link,
    )


def _tie_break(contest: Contest) -> str:
    by_worst = contest.problem.ranked_by == "worst"
    if contest.is_open or contest.shares_ties:
        if by_worst:
            return _("A tie goes to the better average, and is otherwise shared.")
        return _("Teams with the same score share a place.")
    if by_worst:
        return _("A tie goes to the better average, and then to the team that entered fewer plans.")
    return _("A tie goes to the team that entered fewer plans.")


def _stakes(contest: Contest) -> str:
    """Say when a contest gives season points or, once it has closed without any, why it did not."""
    if contest.official and contest.is_open:
        return _(
            "This contest gives season points if at least {fewest} teams enter a plan.",
            fewest=FEWEST_ENTRANTS,
        )
    if contest.official:
        return ngettext(
            "This contest gives no season points, because {fewest} teams had to enter a plan, "
            "and only {n} did.",
            "This contest gives no season points, because {fewest} teams had to enter a plan, "
            "and only {n} did.",
            contest.teams_entered,
            fewest=FEWEST_ENTRANTS,
        )
    return _("A contest gives no season points, but `/strategy challenge` does.")


def _first_request(contest: Contest, team: Team) -> list[Part]:
    """The next request shows once this one is answered."""
    waiting = contest.waiting_for(team)
    if not waiting:
        return []
    first, *others = waiting
    text = words.lines(
        _(
            "👉 {name} asks to join. Anyone you let in can read your team's plans.",
            name=user_text.name(first.player.name),
        ),
        ngettext(
            "-# After this one, you have {n} more request.",
            "-# After this one, you have {n} more requests.",
            len(others),
        )
        if others
        else None,
    )
    buttons = [
        Button(
            _("Let them in"), ids.contest(contest.id, ContestVerb.LET_IN, first.number), Style.GO
        ),
        Button(_("Say no"), ids.contest(contest.id, ContestVerb.TURN_AWAY, first.number)),
    ]
    return [Divider(), text, Row(buttons)]


def _invitation(contest: Contest, due_at: int) -> list[Part]:
    teams = (
        words.dotted(
            user_text.name(team_name(team)),
            ngettext("{n} player", "{n} players", len(team.members)),
            ngettext("{n} asking to join", "{n} asking to join", waiting)
            if (waiting := len(contest.waiting_for(team)))
            else None,
        )
        for team in contest.teams[:TEAMS_LISTED]
    )
    has_long_rules = contest.generated or contest.has_short_deck
    parts: list[Part] = [
        words.lines(about.authors_words(contest.source), about.facts(contest.problem)),
        # A story or a deck leaves no room on a phone for a picture.
        *([] if has_long_rules else describing.who_sees_whom(contest.problem.rules)),
        words.lines(
            *teams,
            words.and_more(len(contest.teams) - TEAMS_LISTED),
            _(
                "👉 Form a team of 1 to {members}, and enter as many plans as you like. Your best "
                "one counts.",
                members=MOST_MEMBERS,
            ),
            f"-# {_tie_break(contest)}",
            _("-# Scores stay secret until the contest closes {when}.", when=words.when(due_at)),
            f"-# {_stakes(contest)}",
        ),
    ]
    names = {str(t.number): user_text.marked(t.name) for t in contest.teams if t.has_room}
    if len(names) > MENU_SIZE:
        parts.append(
            PeopleMenu(
                ids.contest(contest.id, ContestVerb.JOIN_WITH), _("Ask to join someone's team"), 1
            )
        )
    elif names:
        parts.append(
            Menu(ids.contest(contest.id, ContestVerb.JOIN), _("Ask to join a team"), names)
        )
    found = Button(_("New team"), ids.contest(contest.id, ContestVerb.FOUND), Style.GO)
    buttons = [found, _my_team(contest), about.guide_button(str(contest.id))]
    return [*parts, Row([*buttons, host_controls.host_button(ids.host_prefix(contest.id))])]


def _results(contest: Contest) -> list[Part]:
    problem, places = contest.problem, contest.standings()
    scores = {problem.merit(place.best.mean, place.best.worst)[0] for place in places}
    is_tied = len(scores) < len(places)
    above = words.lines(
        about.authors_words(replace(contest.source, story="")), _("### Final standings")
    )
    below = words.lines(
        None if contest.source.is_shut else f"🏁 **{about.target(problem)}**",
        f"-# {_tie_break(contest)}" if is_tied else None,
        None if contest.gives_points else f"-# {_stakes(contest)}",
    )
    parts: list[Part] = []
    if places:
        first = places[0]
        text, picture = describing.played(problem.rules, contest.example_deal, first.best.answers)
        caption = _(
            "The plan of {team}, on a random deal:",
            team=user_text.name(team_name(first.team)),
        )
        parts += [words.lines(caption, text), picture]
    authors = {
        str(place.team.number): user_text.marked(team_name(place.team))
        for place in places[: MENU_SIZE - 1]
    }
    authors |= {str(OUR_PLAN): _("Oddhat's own")} if problem.plan else {}
    menu = Menu(ids.contest(contest.id, ContestVerb.PLAN), _("Read a whole plan"), authors)
    puzzle = Button(_("The puzzle"), plan_ids.plan(str(contest.id), PlanVerb.OPEN))
    practise = Button(_("The ladder"), ids.ladder())
    parts += [menu] if authors else []
    keep = [host_controls.results_button(ids.host_prefix(contest.id))] if contest.teams else []
    parts += [
        _("👉 **The ladder** has more puzzles like this one."),
        Row([*keep, practise, puzzle]),
    ]
    room = LONGEST_RESULTS - _length(above, below, *(p for p in parts if isinstance(p, str)))
    table = _standings(contest, places, room) or _("No team entered a plan.")
    return [words.lines(above, table, below), *parts]


def _standings(contest: Contest, places: list[Place], room: int) -> str:
    """Where there is too little room, the last teams lose their members' names, and then lines."""
    problem = contest.problem
    lines = [
        words.ranked(
            place.rank,
            user_text.name(team_name(place.team)),
            words.dotted(
                about.score(problem, place.best.mean, place.best.worst),
                None
                if contest.shares_ties
                else ngettext("{n} entry", "{n} entries", place.team.entered),
                season.earned(points_for_rank(place.rank)) if contest.gives_points else None,
            ),
        )
        for place in places[:MOST_PLACES_SHOWN]
    ]
    shown = [f"{line}\n{members(place.team)}" for line, place in zip(lines, places, strict=False)]
    if len(shown) == len(places) and _length(*shown) <= room:
        return words.lines(*shown)
    note = _("-# There isn't room for every name here. **Results** has them all.")
    for index in reversed(range(len(shown))):
        if _length(*shown, note) > room:
            shown[index] = lines[index]
    while shown and _length(*shown, note) > room:
        shown.pop()
    return words.lines(*shown, note)


def _length(*lines: str) -> int:
    """An emoji may count as two characters."""
    return len(user_text.in_full("\n".join(lines)).encode("utf-16-le")) // 2


def _my_team(contest: Contest) -> Button:
    return Button(_("My team"), plan_ids.plan(str(contest.id), PlanVerb.OPEN), Style.CHOICE)

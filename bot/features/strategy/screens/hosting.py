"""Shows a host their contest. It has no score and no plan, since the host may be playing."""

from functools import partial

from bot.features.strategy import ids
from bot.features.strategy.rules import PLAYERS_CANNOT_END, Contest, Team
from bot.features.strategy.screens.contest import members, team_name, title
from bot.league.rules import FEWEST_ENTRANTS
from bot.screens import host_controls, user_text, words
from bot.screens.host_controls import HostVerb
from bot.screens.ids import join
from bot.screens.paging import Page
from bot.screens.parts import Button, Row, Screen, Style, notice, rows
from bot.screens.pictures import palette
from puzzles.language import _, ngettext

TEAMS_ON_A_PAGE = 5
"""Full teams with the longest names then still fit in a message."""


def progress(
    contest: Contest, user_id: int, extensions: list[int], added: int = 0, page: int = 0
) -> Screen:
    prefix, may_end = ids.host_prefix(contest.id), contest.may_be_ended_by(user_id)
    shown = Page(contest.teams, page, TEAMS_ON_A_PAGE)
    which = _("-# Page {page} of {pages}", page=shown.number + 1, pages=shown.pages)
    text = words.lines(
        f"### {title(contest)}",
        _("✅ You added {time}.", time=words.span(added)) if added else None,
        _closes(contest),
        _entered(contest),
        *map(_team, shown.items),
        which if shown.pages > 1 else None,
        _("-# Scores and plans stay secret until the close, even from the host."),
        None if extensions else _("-# This contest already lasts as long as a contest can."),
        None if may_end else f"-# {_(PLAYERS_CANNOT_END)}",
    )
    turns = shown.turns(_("Previous teams"), _("More teams"), partial(join, prefix, HostVerb.OPEN))
    controls = [
        host_controls.refresh_button(prefix),
        *([host_controls.add_time_button(prefix)] if extensions else []),
        *([host_controls.end_button(prefix)] if may_end else []),
    ]
    return Screen([text, *([Row(turns)] if turns else []), Row(controls)], palette.VIOLET)


def how_much_time(contest: Contest, extensions: list[int]) -> Screen:
    prefix = ids.host_prefix(contest.id)
    buttons = [
        Button(words.span(seconds), join(prefix, HostVerb.ADD_TIME, seconds), Style.CHOICE)
        for seconds in extensions
    ]
    buttons.append(Button(_("Back"), join(prefix, HostVerb.OPEN)))
    text = words.lines(_("### How much time do you want to add?"), _closes(contest))
    return Screen([text, *rows(buttons, widest=3)], palette.VIOLET)


def confirm_end(contest: Contest) -> Screen:
    what_follows = words.lines(
        _entered(contest),
        _("If you end it, nobody can enter another plan, and everyone sees the final standings."),
        _(
            "Nobody will get season points, because fewer than {fewest} teams have entered a plan.",
            fewest=FEWEST_ENTRANTS,
        )
        if contest.official and not contest.gives_points
        else None,
    )
    return host_controls.confirm_end(ids.host_prefix(contest.id), what_follows)


def ended() -> Screen:
    return notice(
        _("You ended the contest. Its board shows the standings once every plan has been graded.")
    )


def _closes(contest: Contest) -> str:
    assert contest.due_at is not None
    # A countdown is rounded, so it may read the same after time is added.
    return _(
        "The contest closes {when} ({date}).",
        when=words.when(contest.due_at),
        date=words.date_and_time(contest.due_at),
    )


def _entered(contest: Contest) -> str:
    if not contest.teams:
        return _("Nobody has started a team yet.")
    return _(
        "Teams that have entered a plan: {entered} of {teams}.",
        entered=contest.teams_entered,
        teams=len(contest.teams),
    )


def _team(team: Team) -> str:
    used = ngettext("{n} entry", "{n} entries", team.entered)
    return words.lines(words.dotted(user_text.name(team_name(team)), used), members(team))

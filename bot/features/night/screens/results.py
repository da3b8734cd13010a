"""Shows a night's standings, its podium and its files."""

from collections.abc import Iterator

from bot.features.night import ids
from bot.features.night.ids import Verb
from bot.features.night.rules import scoring
from bot.features.night.rules.night import Night
from bot.features.night.rules.scoring import Place
from bot.features.night.screens import labels
from bot.league.rules import FEWEST_ENTRANTS
from bot.panels.plans.screens import about
from bot.screens import host_controls, season, sheet, words
from bot.screens.parts import Button, Part, Row, Screen, Style
from bot.screens.pictures.podium import podium
from bot.screens.sheet import Cell
from bot.tables.activity import Closure
from puzzles import PuzzleError
from puzzles.language import _, ngettext

MOST_PLACES = 5


def line(place: Place, *, with_last: bool = False, is_final: bool = False) -> str:
    score = labels.points(place.total)
    if with_last and len(place.points) > 1:
        score += f" (+{place.points[-1]})"
    has_medal = is_final and place.total > 0
    return words.ranked(place.rank, f"**{labels.team(place.team)}**", score, medal=has_medal)


def scores_button(night: Night) -> Button:
    return Button(_("All scores"), ids.night(night.id, Verb.SCORES))


def scores(night: Night) -> Screen:
    table = _table(night, scoring.standings(night))
    return Screen([f"### {labels.night(night)}", table], labels.ACCENT)


def final(night: Night) -> Screen:
    heading = f"## 🎪 {labels.night(night)}"
    if night.closure:
        return Screen([heading, _why_no_result(night)], labels.ACCENT)
    places = scoring.standings(night)
    winners = [f"**{labels.team(place.team)}**" for place in places if place.rank == 1]
    who = ngettext(
        "🏆 The winner: {teams}!",
        "🏆 Joint winners: {teams}!",
        len(winners),
        teams=words.listed(winners),
    )
    if len(places) == 1:
        who = _(
            "With no other team to beat, you scored {points}.",
            points=labels.points(places[0].total),
        )
    buttons = [host_controls.results_button(ids.night(night.id))]
    buttons += [scores_button(night)] * (len(places) > MOST_PLACES)
    steps = {
        place.rank: place.total
        for place in places
        if place.rank <= 3 and place.total and places[1:]
    }
    parts: list[Part] = [
        heading,
        who if places[0].total else _("No team scored this time."),
        *([podium(steps)] if steps else []),
        words.lines(_table(night, places[:MOST_PLACES]), _stakes(night)),
    ]
    return Screen([*parts, Row(buttons)], labels.ACCENT)


def downloads(night: Night, user_id: int) -> Screen:
    if night.is_open:
        raise PuzzleError(_("The results come when the night is over."))
    if night.closure:
        raise PuzzleError(_why_no_result(night))
    rounds = labels.rounds_scored(night)
    header = [
        _("Place"),
        _("Name"),
        _("Username"),
        _("Team"),
        *rounds,
        _("Total"),
        _("Season points"),
    ]
    files = host_controls.results(
        labels.night(night),
        sheet.sheet("night-results", header, _rows(night)),
        sheet.plans("night-plans", _plans(night, rounds)),
    )
    if not night.shows_answers_to(user_id):
        return files
    answers = Button(_("Each person's answers"), ids.night(night.id, Verb.ANSWERS), Style.CHOICE)
    return Screen([*files.parts, Row([answers])])


def _table(night: Night, places: list[Place]) -> str:
    def row(place: Place) -> tuple[str, str]:
        points = not night.is_open and scoring.season_points(night, place)
        earned = season.earned(points) if points else None
        names = labels.names(night.members_of(place.team))
        return line(place, is_final=not night.is_open), words.dotted(names, earned)

    return labels.by_team(map(row, places), "\n-# ")


def _stakes(night: Night) -> str | None:
    if night.is_rehearsal:
        return _("-# This was a rehearsal, so it earns nothing. `/night` opens a real one.")
    if night.official and not scoring.gives_points(night):
        return _("-# No season points: fewer than {fewest} teams played.", fewest=FEWEST_ENTRANTS)
    return _("-# `/nights` finds these results again.")


def _why_no_result(night: Night) -> str:
    if night.closure is Closure.EXPIRED:
        return _("This night never started. `/night` opens another.")
    return _(words.ENDED_EARLY)


def _rows(night: Night) -> Iterator[list[Cell]]:
    for place in scoring.standings(night):
        earned = scoring.season_points(night, place)
        for member in night.members_of(place.team):
            unnamed = _("Simulated player") if place.team.is_simulated else _("Someone")
            own = earned * (member.has_played and member.player.is_known)
            name, team = member.player.name or unnamed, labels.animals(place.team)
            yield [place.rank, name, member.username, team, *place.points, place.total, own]


def _plans(night: Night, headings: list[str]) -> Iterator[tuple[str, str]]:
    for number, heading in enumerate(headings):
        for team in night.teams:
            if (entry := team.work[number].entry) and entry.plan:
                score = about.score(night.rounds[number].problem, entry.mean, entry.worst)
                yield words.dotted(heading, labels.animals(team), score), entry.plan

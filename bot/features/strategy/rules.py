"""A strategy contest and its rules. Pure: a contest in, a contest out, or a PuzzleError."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from bot.league.rules import FEWEST_ENTRANTS
from bot.tables.activity import Closure
from bot.tables.player import NOBODY, Player
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.hats.rules import Deal
from puzzles.strategy import ladder
from puzzles.strategy.fresh import FreshPuzzle
from puzzles.strategy.problem import Problem
from puzzles.typed import tidy

LASTS_SECONDS = range(10 * 60, 7 * 24 * 60 * 60 + 1)
MOST_TEAMS = 20
MOST_MEMBERS = 8
MOST_ENTRIES = 5
LONGEST_NAME = 24


@dataclass(frozen=True)
class BestPlan:
    """A player's best grade on one rung of the ladder."""

    rung_id: str
    name: str
    mean: Fraction
    worst: int
    earned: bool


@dataclass(frozen=True)
class Entry:
    plan: str
    mean: Fraction
    worst: int
    answers: tuple[int, ...]
    """On the contest's example deal."""


@dataclass(frozen=True)
class Team:
    number: int
    name: str
    members: tuple[Player, ...]
    entries: tuple[Entry, ...] = ()

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """A team with nobody left keeps its scores, but none of the words that they typed."""
        members = tuple(member.unless(user_id, stand_in) for member in self.members)
        if any(member.is_known for member in members):
            return replace(self, members=members)
        entries = tuple(replace(entry, plan="(deleted)") for entry in self.entries)
        return replace(self, name=f"Team {self.number}", members=members, entries=entries)


@dataclass(frozen=True)
class Place:
    rank: int
    team: Team
    best: Entry


@dataclass(frozen=True)
class Contest:
    id: int
    server_id: int
    channel_id: int
    seed: str = field(repr=False)
    puzzle: FreshPuzzle | str = field(repr=False)
    """A fresh puzzle, or a rung's id."""
    host: Player | None
    """None for the weekly contest."""
    official: bool
    due_at: int | None
    """None once it has closed."""
    teams: tuple[Team, ...] = ()
    teams_founded: int = 0
    closure: Closure | None = None

    @property
    def host_id(self) -> int:
        return self.host.id if self.host else NOBODY

    @property
    def is_open(self) -> bool:
        return self.due_at is not None

    @property
    def players(self) -> list[Player]:
        members = [member for team in self.teams for member in team.members]
        return [self.host, *members] if self.host else members

    @property
    def gives_points(self) -> bool:
        entrants = sum(bool(team.entries) for team in self.teams)
        return self.official and self.closure is None and entrants >= FEWEST_ENTRANTS

    @property
    def problem(self) -> Problem:
        return (
            ladder.find_rung(self.puzzle) if isinstance(self.puzzle, str) else self.puzzle
        ).problem

    @property
    def example_deal(self) -> Deal:
        return self.problem.rules.deal(Draws(self.seed, "deal 1"))

    def team_of(self, user_id: int) -> Team | None:
        return next((t for t in self.teams if any(m.id == user_id for m in t.members)), None)

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        host = self.host and self.host.unless(user_id, stand_in)
        teams = tuple(team.with_stand_in(user_id, stand_in) for team in self.teams)
        return replace(self, host=host, teams=teams)

    def require_open(self) -> None:
        if not self.is_open:
            raise PuzzleError("This contest has closed.")

    def require_team(self, user_id: int) -> Team:
        self.require_open()
        if team := self.team_of(user_id):
            return team
        raise PuzzleError("Join a team first, or start one. A team of one is fine.")

    def require_entry_left(self, user_id: int) -> Team:
        team = self.require_team(user_id)
        if len(team.entries) >= MOST_ENTRIES:
            raise PuzzleError(f"Your team has used all {MOST_ENTRIES} of its entries.")
        return team

    def best_of(self, team: Team) -> Entry:
        return max(team.entries, key=lambda entry: self.problem.merit(entry.mean, entry.worst))

    def standings(self) -> list[Place]:
        """By score, and then by fewer entries. Teams that are still level share a rank."""
        best = {team: self.best_of(team) for team in self.teams if team.entries}
        merit = {t: (self.problem.merit(e.mean, e.worst), -len(t.entries)) for t, e in best.items()}
        return [
            Place(1 + sum(other > merit[team] for other in merit.values()), team, best[team])
            for team in sorted(best, key=merit.__getitem__, reverse=True)
        ]


def found(contest: Contest, player: Player, *, name: str) -> Contest:
    name = " ".join(name.split())
    _require_free(contest, player)
    if not _as_read(name) or len(name) > LONGEST_NAME:
        raise PuzzleError(f"A team's name has 1 to {LONGEST_NAME} characters.")
    if any(_as_read(team.name) == _as_read(name) for team in contest.teams):
        raise PuzzleError("A team has that name already. Join it, or choose another.")
    if len(contest.teams) >= MOST_TEAMS:
        raise PuzzleError(f"This contest has its {MOST_TEAMS} teams. Join one of them.")
    team = Team(contest.teams_founded + 1, name, (player,))
    return replace(contest, teams=(*contest.teams, team), teams_founded=team.number)


def join(contest: Contest, player: Player, *, number: int) -> Contest:
    _require_free(contest, player)
    team = next((team for team in contest.teams if team.number == number), None)
    if team is None:
        raise PuzzleError("That team has broken up.")
    if len(team.members) >= MOST_MEMBERS:
        raise PuzzleError(f"That team is full: the most is {MOST_MEMBERS}.")
    return _with_roster(contest, team, (*team.members, player))


def leave(contest: Contest, player: Player) -> Contest:
    team = contest.require_team(player.id)
    return _with_roster(contest, team, tuple(m for m in team.members if m.id != player.id))


def enter(contest: Contest, player: Player, *, entry: Entry) -> Contest:
    team = contest.require_entry_left(player.id)
    if any(earlier.plan == entry.plan for earlier in team.entries):
        raise PuzzleError("Your team has entered that very plan already, so it cost nothing.")
    return _with_team(contest, replace(team, entries=(*team.entries, entry)))


def _as_read(name: str) -> str:
    """Without what cannot be seen, so that no name is blank or passes for another."""
    return tidy(name[: LONGEST_NAME + 1], LONGEST_NAME + 1, "").casefold()


def _require_free(contest: Contest, player: Player) -> None:
    contest.require_open()
    if contest.team_of(player.id):
        raise PuzzleError("You're already in a team. **My team** lets you leave it.")


def _with_roster(contest: Contest, team: Team, members: tuple[Player, ...]) -> Contest:
    if team.entries:
        raise PuzzleError("That team has entered a plan, so its members are fixed.")
    return _with_team(contest, replace(team, members=members))


def _with_team(contest: Contest, changed: Team) -> Contest:
    teams = (changed if team.number == changed.number else team for team in contest.teams)
    return replace(contest, teams=tuple(team for team in teams if team.members))

"""Defines a contest and its pure rules. Each returns a new contest, or raises a PuzzleError."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from bot.league.rules import FEWEST_ENTRANTS, MOST_MEMBERS, as_read, team_name, with_ranks
from bot.tables.activity import Closure
from bot.tables.player import NOBODY, Player
from bot.tables.source import Source
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.hats.catalogue import ladder
from puzzles.hats.catalogue.ladder import Rung
from puzzles.hats.catalogue.short_deck import FreshPuzzle
from puzzles.hats.model.rules import Deal, Points
from puzzles.hats.plans.problem import Problem
from puzzles.language import N_, _

LASTS_SECONDS = range(10 * 60, 7 * 24 * 60 * 60 + 1)
EXTENSIONS = (5 * 60, 15 * 60, 60 * 60, 24 * 60 * 60)
"""A host can add any of these numbers of seconds with one press."""
MOST_WAITING = 10
"""This many people can wait for one team's answer."""
CLOSING_STAGE = "closed"
"""The ping that tells the entrants of the close has this stage."""

SHUT = N_("A contest here is using this puzzle, so its solution is shut until that contest closes.")
CLOSED = N_("This contest has closed.")
PLAYERS_CANNOT_END = N_(
    "You're in a team, and this contest is for season points, so you can't end it early."
)


@dataclass(frozen=True)
class BestPlan:
    rung_id: str
    name: str
    mean: Fraction
    worst: int
    earned: bool


@dataclass(frozen=True)
class Progress:
    """This is one player's ladder in one server. Rungs go by their ids."""

    best: Mapping[str, BestPlan] = field(default_factory=dict)
    """Only plans that were written before opening the rung's solution count here."""
    opened: frozenset[str] = frozenset()
    """The player has opened these rungs' solutions, in any server."""
    learnt: frozenset[str] = frozenset()
    """The player passed these rungs only after opening their solutions."""

    def is_earned(self, rung_id: str) -> bool:
        return rung_id in self.best and self.best[rung_id].earned

    def is_passed(self, rung_id: str) -> bool:
        return self.is_earned(rung_id) or rung_id in self.learnt


@dataclass(frozen=True)
class Entry:
    plan: str
    mean: Fraction
    worst: Points
    answers: tuple[int, ...]


@dataclass(frozen=True)
class Team:
    number: int
    name: str
    members: tuple[Player, ...]
    entries: tuple[Entry, ...] = ()
    entries_dropped: int = 0

    @property
    def entered(self) -> int:
        return len(self.entries) + self.entries_dropped

    @property
    def has_room(self) -> bool:
        return self.is_known and not self.entries and len(self.members) < MOST_MEMBERS

    @property
    def is_known(self) -> bool:
        """A team is unknown once all its members have deleted their data."""
        return any(member.is_known for member in self.members)

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """A team with nobody left keeps its scores, but none of the words that they typed."""
        members = tuple(member.unless(user_id, stand_in) for member in self.members)
        if any(member.is_known for member in members):
            return replace(self, members=members)
        entries = tuple(replace(entry, plan="(deleted)") for entry in self.entries)
        return replace(self, name=f"Team {self.number}", members=members, entries=entries)


@dataclass(frozen=True)
class JoinRequest:
    number: int
    player: Player
    team_number: int
    is_refused: bool = False
    """A refused request is kept, so that nobody can pester a team."""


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
    """This is a rung's id, the id of the rules in `posed`, or a short deck from version 0.1.0."""
    host: Player | None
    """The weekly contest has no host."""
    official: bool
    """Only a contest that was opened under version 0.2.0 can give season points."""
    due_at: int | None
    """A contest that has closed has no deadline."""
    teams: tuple[Team, ...] = ()
    teams_founded: int = 0
    closure: Closure | None = None
    requests: tuple[JoinRequest, ...] = ()
    requests_made: int = 0
    generated: Problem | None = field(default=None, repr=False)
    """A fresh puzzle is made from the seed."""
    posed: Problem | None = field(default=None, repr=False)
    """The contest keeps its own copy of a puzzle from /puzzle, which may be edited or removed."""
    source: Source = field(default_factory=Source, repr=False)
    length: int | None = None
    """The length is in seconds, with any added since the start. Older versions did not keep it."""
    pings_entrants: bool = False
    """This is set at the close, so a contest that closed under an older version pings nobody."""
    shares_ties: bool = False
    """This is set at the close. Under older versions, a tie went to the team with fewer entries."""

    @property
    def host_id(self) -> int:
        return self.host.id if self.host else NOBODY

    @property
    def is_open(self) -> bool:
        return self.due_at is not None

    @property
    def entrants(self) -> list[Player]:
        return [member for team in self.teams for member in team.members]

    @property
    def players(self) -> list[Player]:
        others = [*self.entrants, *(request.player for request in self.requests)]
        others += [self.source.author] if self.source.author else []
        return [self.host, *others] if self.host else others

    @property
    def teams_entered(self) -> int:
        return sum(bool(team.entries) for team in self.teams)

    @property
    def gives_points(self) -> bool:
        return self.official and self.closure is None and self.teams_entered >= FEWEST_ENTRANTS

    @property
    def rung(self) -> Rung | None:
        if self.generated or self.posed:
            return None
        return ladder.find_rung(self.puzzle) if isinstance(self.puzzle, str) else None

    @property
    def key(self) -> str:
        """A contest from an older version may lack its puzzle's key."""
        puzzle = self.generated or self.posed or self.rung
        return puzzle.key if puzzle else ""

    @property
    def has_short_deck(self) -> bool:
        return isinstance(self.puzzle, FreshPuzzle)

    @property
    def problem(self) -> Problem:
        if self.generated:
            return self.generated
        if self.posed:
            return self.posed.as_posed(*self.source.our_words)
        return (
            ladder.find_rung(self.puzzle) if isinstance(self.puzzle, str) else self.puzzle
        ).problem

    @property
    def example_deal(self) -> Deal:
        """Keep this off the event loop, since a player's puzzle may have to list its deals."""
        return self.problem.rules.deal(Draws(self.seed, "deal 1"))

    def team_of(self, user_id: int) -> Team | None:
        return next((t for t in self.teams if any(m.id == user_id for m in t.members)), None)

    def waiting_for(self, team: Team) -> list[JoinRequest]:
        return [r for r in self.requests if r.team_number == team.number and not r.is_refused]

    def team_asked_by(self, user_id: int) -> Team | None:
        for team in self.teams:
            if any(request.player.id == user_id for request in self.waiting_for(team)):
                return team
        return None

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        host = self.host and self.host.unless(user_id, stand_in)
        teams = tuple(team.with_stand_in(user_id, stand_in) for team in self.teams)
        requests = tuple(request for request in self.requests if request.player.id != user_id)
        source = self.source.with_stand_in(user_id, stand_in)
        return replace(self, host=host, teams=teams, requests=requests, source=source)

    def require_open(self) -> None:
        if not self.is_open:
            raise PuzzleError(_(CLOSED))

    def require_open_at(self, now: int) -> None:
        """The close waits for earlier entries to be graded, but gives nobody more time."""
        if self.is_over_at(now):
            raise PuzzleError(_(CLOSED))

    def time_left(self, now: int) -> int:
        """Refuses once the time is up, even while the last entries are being graded."""
        if self.due_at is None or now >= self.due_at:
            raise PuzzleError(_(CLOSED))
        return self.due_at - now

    def length_at(self, now: int, age: int) -> int:
        """For a contest from an older version, the age of its board stands in for its own."""
        return self.length or age + self.time_left(now)

    def extensions(self, now: int, age: int) -> list[int]:
        return [more for more in EXTENSIONS if self.length_at(now, age) + more <= LASTS_SECONDS[-1]]

    def may_be_ended_by(self, user_id: int) -> bool:
        """A player could otherwise enter a plan, and take the points before rivals are ready."""
        return not (self.official and self.team_of(user_id))

    def require_may_end(self, user_id: int) -> None:
        if not self.may_be_ended_by(user_id):
            raise PuzzleError(_(PLAYERS_CANNOT_END))

    def require_team(self, user_id: int) -> Team:
        self.require_open()
        if team := self.team_of(user_id):
            return team
        if self.team_asked_by(user_id):
            raise PuzzleError(_("The team that you asked to join hasn't let you in yet."))
        if any(request.player.id == user_id for request in self.requests):
            raise PuzzleError(_("The team that you asked said no. Ask another, or start your own."))
        raise PuzzleError(_("Join a team first, or start one. A team of one is fine."))

    def is_over_at(self, now: int) -> bool:
        return self.due_at is None or now > self.due_at

    def best_of(self, team: Team) -> Entry:
        return max(team.entries, key=self.merit)

    def merit(self, entry: Entry) -> tuple[Fraction, Fraction]:
        return self.problem.merit(entry.mean, entry.worst)

    def standings(self) -> list[Place]:
        best = {team: self.best_of(team) for team in self.teams if team.entries}
        merit = {t: (self.merit(e), 0 if self.shares_ties else -t.entered) for t, e in best.items()}
        return [Place(rank, team, best[team]) for rank, team in with_ranks(best, merit.get)]


def start_team(contest: Contest, player: Player, *, name: str) -> Contest:
    _require_free(contest, player)
    name = team_name(name)
    if any(as_read(team.name) == as_read(name) for team in contest.teams):
        raise PuzzleError(_("A team has that name already. Join it, or choose another."))
    team = Team(contest.teams_founded + 1, name, (player,))
    contest = withdraw_request(contest, player)
    return replace(contest, teams=(*contest.teams, team), teams_founded=team.number)


def ask_to_join(contest: Contest, player: Player, *, number: int) -> Contest:
    """A player waits for one team at a time, so this takes back any earlier request."""
    _require_free(contest, player)
    team = next((team for team in contest.teams if team.number == number), None)
    if team is None or not team.is_known:
        raise PuzzleError(_("That team has broken up."))
    if contest.team_asked_by(player.id) == team:
        return contest
    if len(team.members) >= MOST_MEMBERS:
        raise PuzzleError(_("That team is full: the most is {most}.", most=MOST_MEMBERS))
    _require_no_entry(team)
    if any(r.player.id == player.id and r.team_number == number for r in contest.requests):
        raise PuzzleError(_("That team has said no. Ask another, or start your own."))
    if len(contest.waiting_for(team)) >= MOST_WAITING:
        raise PuzzleError(_("A lot of people are waiting for that team's answer. Ask again later."))
    request = JoinRequest(contest.requests_made + 1, player, number)
    requests = (*withdraw_request(contest, player).requests, request)
    return replace(contest, requests=requests, requests_made=request.number)


def ask_to_join_with(contest: Contest, player: Player, *, user_id: int) -> Contest:
    if team := contest.team_of(user_id):
        return ask_to_join(contest, player, number=team.number)
    raise PuzzleError(_("That person isn't in a team."))


def withdraw_request(contest: Contest, player: Player) -> Contest:
    contest.require_open()
    kept = (r for r in contest.requests if r.is_refused or r.player.id != player.id)
    return replace(contest, requests=tuple(kept))


def let_in(contest: Contest, member: Player, *, number: int) -> Contest:
    team, request = _request_for(contest, member, number)
    contest = withdraw_request(contest, request.player)
    return _with_roster(contest, team, (*team.members, request.player))


def turn_away(contest: Contest, member: Player, *, number: int) -> Contest:
    __, refused = _request_for(contest, member, number)
    requests = (replace(r, is_refused=True) if r is refused else r for r in contest.requests)
    return replace(contest, requests=tuple(requests))


def leave(contest: Contest, player: Player) -> Contest:
    team = contest.require_team(player.id)
    return _with_roster(contest, team, tuple(m for m in team.members if m.id != player.id))


def enter(contest: Contest, player: Player, *, entry: Entry) -> Contest:
    """A team keeps only its best entry, so that the record stays small however many enter."""
    team = contest.require_team(player.id)
    best = max((*team.entries, entry), key=contest.merit)
    return _with_team(contest, replace(team, entries=(best,), entries_dropped=team.entered))


def add_time(contest: Contest, __: Player, *, seconds: int, now: int, age: int) -> Contest:
    left = contest.time_left(now)
    if seconds not in contest.extensions(now, age):
        raise PuzzleError(
            _(
                "I can't add that much, because a contest lasts {days} days at most.",
                days=LASTS_SECONDS[-1] // (24 * 60 * 60),
            )
        )
    length = contest.length_at(now, age) + seconds
    return replace(contest, due_at=now + left + seconds, length=length)


def end(contest: Contest, player: Player, *, now: int) -> Contest:
    """The deadline does the closing, and waits for the entries that are being graded."""
    contest.time_left(now)
    contest.require_may_end(player.id)
    return replace(contest, due_at=now)


def _require_free(contest: Contest, player: Player) -> None:
    contest.require_open()
    if contest.team_of(player.id):
        raise PuzzleError(_("You're already in a team. **My team** lets you leave it."))


def _request_for(contest: Contest, member: Player, number: int) -> tuple[Team, JoinRequest]:
    team = contest.require_team(member.id)
    for request in contest.waiting_for(team):
        if request.number == number:
            return team, request
    raise PuzzleError(_("That player is no longer waiting to join your team."))


def _require_no_entry(team: Team) -> None:
    """A player who left after an entry could take its plan to a rival team."""
    if team.entries:
        raise PuzzleError(_("That team has entered a plan, so its members are fixed."))


def _with_roster(contest: Contest, team: Team, members: tuple[Player, ...]) -> Contest:
    _require_no_entry(team)
    return _with_team(contest, replace(team, members=members))


def _with_team(contest: Contest, changed: Team) -> Contest:
    """Requests lapse once their team has gone, or can take nobody else."""
    every = (changed if team.number == changed.number else team for team in contest.teams)
    teams = tuple(team for team in every if team.members)
    with_room = {team.number for team in teams if team.has_room}
    requests = tuple(r for r in contest.requests if r.team_number in with_room)
    return replace(contest, teams=teams, requests=requests)

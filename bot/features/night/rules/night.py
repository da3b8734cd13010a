"""The record of a night."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Self

from bot.features.night.rules.rounds import Plan, Round
from bot.tables.activity import Closure
from bot.tables.player import NOBODY, Player
from bot.tables.private_threads import NoThread
from bot.tables.source import Source
from puzzles import PuzzleError
from puzzles.hats.model.rules import Points
from puzzles.language import N_, _

MOST_PEOPLE, FEWEST_PEOPLE, MOST_TEAMS = 100, 2, 25
TEAM_SIZES, USUAL_TEAM_SIZE = range(2, 9), 4
TOO_LATE = N_("You joined during this round, so a teammate must send its answer.")


class Step(StrEnum):
    LOBBY = "lobby"
    MEET = "meet"
    """Teams find one another, and their threads are made."""
    HUDDLE = "huddle"
    OPEN = "open"
    REVEAL = "reveal"
    OVER = "over"


@dataclass(frozen=True)
class Member:
    player: Player
    team: int | None = None
    """Before the start, set only for those whom the host has put together."""
    rating: int = 0
    guesses: Mapping[int, int] = field(default_factory=dict)
    """By round."""
    has_played: bool = False
    has_left: bool = False
    is_silent: bool = False
    """They let a turn go by, so nobody waits for them until they press something."""
    seen_in: int | None = None
    """The last round in which a press kept them from being silent."""
    times_seated: int = 0
    username: str = ""
    """Unlike a name, it is theirs alone."""
    is_struck_off: bool = False
    """The host removed them. Their guesses stay, so that no closed round changes."""
    came_in: int | None = None
    """If a round was open when they joined, this is its number."""

    def anonymous(self, stand_in: Player) -> Self:
        return replace(self, player=stand_in, username="", rating=0, has_left=True)


@dataclass(frozen=True)
class Entry:
    """A team's best plan."""

    plan: str
    mean: Fraction
    worst: Points
    author_id: int


@dataclass(frozen=True)
class Played:
    """How a team's table went."""

    points: int
    won: int
    out_of: int

    def after(self, earlier: "Played | None") -> "Played":
        if earlier is None:
            return self
        return Played(earlier.points + self.points, earlier.won + self.won, self.out_of)


@dataclass(frozen=True)
class Work:
    """What one team has done in one round."""

    table_id: int | None = None
    played: Played | None = None
    carried: Played | None = None
    """From the deals that it finished at a table which was lost with its thread."""
    entry: Entry | None = None
    tries: int = 0
    choice: int | None = None
    crossed: tuple[int, ...] = ()
    is_done: bool = False
    is_stuck: bool = False
    hint: str = ""
    hinted_at: int = 0


@dataclass(frozen=True)
class Team:
    number: int
    """From 0. It picks the team's name."""
    work: tuple[Work, ...]
    """For each round."""
    room_id: int | None = None
    thread_id: int | None = None
    no_thread: NoThread | None = None
    invited_ids: tuple[int, ...] = ()
    """Those who have been added to its thread."""
    is_simulated: bool = False


@dataclass(frozen=True)
class Night:
    id: int
    server_id: int
    channel_id: int
    programme: Source
    rounds: tuple[Round, ...] = field(repr=False)
    opener: Player | None
    """None for one that the bot opened."""
    host: Player | None
    """Who sees the notes and has the controls."""
    official: bool
    due_at: int | None
    team_size: int = USUAL_TEAM_SIZE
    starts_by_itself: bool = False
    by_clock: bool = False
    """A reveal does not wait for the host."""
    is_rehearsal: bool = False
    earlier_hosts: tuple[Player, ...] = ()
    """Replaced after the start. They have seen the notes, and are still in every thread."""
    members: tuple[Member, ...] = ()
    teams: tuple[Team, ...] = field(default=(), repr=False)
    step: Step = Step.LOBBY
    number: int = 0
    """The round that it has reached, from 0."""
    paused_with: int | None = None
    """The seconds that were left."""
    seconds_cut: int = 0
    """Taken off this step since all had finished, and given back if someone else turns up."""
    hint: str = ""
    """This round's, for all teams."""
    rounds_left_out: int = 0
    barred: tuple[str, ...] = ()
    """Until the end, a hash for each person who deleted their data and must not join afresh."""
    was_started_by_clock: bool = False
    rounds_scored: int = 0
    ended_at: int | None = None
    closure: Closure | None = None

    @property
    def host_id(self) -> int:
        return next((player.id for player in (self.host, self.opener) if player), NOBODY)

    @property
    def is_open(self) -> bool:
        return self.step is not Step.OVER

    @property
    def is_in_a_round(self) -> bool:
        return self.step in (Step.HUDDLE, Step.OPEN)

    @property
    def round(self) -> Round:
        return self.rounds[self.number]

    @property
    def stage(self) -> str:
        """The host's **Next** carries it, so that a double press skips nothing."""
        return f"{self.number}.{self.step}"

    @property
    def people(self) -> list[Member]:
        """Those who are here now."""
        return [m for m in self.members if m.player.is_known and not m.has_left]

    @property
    def is_full(self) -> bool:
        return len(self.people) >= MOST_PEOPLE

    @property
    def players(self) -> list[Player]:
        authors = (source.author for source in (self.programme, *(r.source for r in self.rounds)))
        return [
            *filter(None, [self.opener, self.host, *self.earlier_hosts, *authors]),
            *(m.player for m in self.members),
        ]

    def is_host(self, user_id: int) -> bool:
        return self.host is not None and self.host.id == user_id

    def has_hosted(self, user_id: int) -> bool:
        return self.is_host(user_id) or any(each.id == user_id for each in self.earlier_hosts)

    def is_competing(self, user_id: int) -> bool:
        """For season points. Someone who has left still is, since they can come back."""
        is_running = self.official and self.step not in (Step.LOBBY, Step.OVER)
        member = self.member(user_id)
        is_in = member is not None and not member.is_struck_off and not self.has_hosted(user_id)
        return is_running and is_in

    def came_too_late(self, user_id: int) -> bool:
        """Someone who joined during an official round may have looked its answer up first."""
        return self.official and self.require_member(user_id).came_in == self.number

    def is_barred(self, user_id: int) -> bool:
        member = self.member(user_id)
        return member.is_struck_off if member else self._hash_of(user_id) in self.barred

    def _hash_of(self, user_id: int) -> str:
        return hashlib.sha256(f"{self.id} {user_id}".encode()).hexdigest()[:16]

    def is_done_with(self, puzzle: str) -> bool:
        """Whether the puzzle with this rung's id or key has had its last Plan round."""
        tasks = enumerate(each.task for each in self.rounds)
        numbers = [n for n, task in tasks if isinstance(task, Plan) and task.name == puzzle]
        return bool(puzzle and numbers) and numbers[-1] < self.rounds_scored

    def member(self, user_id: int) -> Member | None:
        return next((member for member in self.members if member.player.id == user_id), None)

    def members_of(self, team: Team) -> list[Member]:
        """With those who have left."""
        return [m for m in self.members if m.team == team.number and not m.is_struck_off]

    def present_in(self, team: Team) -> list[Member]:
        return [member for member in self.people if member.team == team.number]

    def work_of(self, team: Team) -> Work:
        return team.work[self.number]

    def require_open(self) -> None:
        if not self.is_open:
            raise PuzzleError(_("This night is over. `/nights` has its results."))

    def require_lobby(self) -> None:
        self.require_open()
        if self.step is not Step.LOBBY:
            raise PuzzleError(_("This night has already started."))

    def require_round(self, number: int) -> None:
        self.require_open()
        if number != self.number or not self.is_in_a_round:
            raise PuzzleError(_("That round has closed. The night's board shows what is on now."))

    def require_member(self, user_id: int) -> Member:
        member = self.member(user_id)
        if member and not member.has_left:
            return member
        if self.is_host(user_id):
            raise PuzzleError(_("You are the host, so you don't play. Press **Host**."))
        self.require_not_barred(user_id)
        raise PuzzleError(_("You aren't in a team. Press **Join** on the night's board."))

    def require_not_barred(self, user_id: int) -> None:
        if not self.is_barred(user_id):
            return
        if self.member(user_id):
            raise PuzzleError(_("The host has removed you, so you can't play in this night."))
        raise PuzzleError(_("You deleted your data during this night, so you can't join it again."))

    def require_team(self, user_id: int) -> Team:
        member = self.require_member(user_id)
        if not self.teams or member.team is None:
            raise PuzzleError(_("Teams are made when the night starts."))
        return self.teams[member.team]

    def with_member(self, changed: Member) -> Self:
        if self.member(changed.player.id) is None:
            return replace(self, members=(*self.members, changed))
        members = (changed if m.player.id == changed.player.id else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_team(self, changed: Team) -> Self:
        teams = (changed if team.number == changed.number else team for team in self.teams)
        return replace(self, teams=tuple(teams))

    def with_work(self, team: Team, work: Work) -> Self:
        """In the round that it has reached."""
        every = (*team.work[: self.number], work, *team.work[self.number + 1 :])
        return self.with_team(replace(team, work=every))

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """Their scores stay with their team, but none of the words that they typed."""

        def unsigned(work: Work) -> Work:
            if work.entry and work.entry.author_id == user_id:
                work = replace(work, entry=replace(work.entry, plan="", author_id=stand_in.id))
            return replace(work, hint="") if self.is_host(user_id) else work

        teams = (
            replace(
                team,
                work=tuple(map(unsigned, team.work)),
                invited_ids=tuple(id_ for id_ in team.invited_ids if id_ != user_id),
            )
            for team in self.teams
        )
        members = (m.anonymous(stand_in) if m.player.id == user_id else m for m in self.members)
        has_seen_notes = self.has_hosted(user_id) and self.step is not Step.LOBBY
        must_stay_out = has_seen_notes or self.is_barred(user_id) or self.is_competing(user_id)
        rounds = (replace(r, source=r.source.with_stand_in(user_id, stand_in)) for r in self.rounds)
        night = replace(
            self,
            programme=self.programme.with_stand_in(user_id, stand_in),
            rounds=tuple(rounds),
            opener=self.opener and self.opener.unless(user_id, stand_in),
            earlier_hosts=tuple(each for each in self.earlier_hosts if each.id != user_id),
            members=tuple(members),
            teams=tuple(teams),
            barred=(*self.barred, *[self._hash_of(user_id)] * (must_stay_out and self.is_open)),
        )
        return replace(night, host=None, by_clock=True, hint="") if self.is_host(user_id) else night


@dataclass(frozen=True)
class Room:
    """A team's board in its thread. All that it shows is in its night."""

    id: int
    server_id: int
    channel_id: int
    """The night's, until the thread has been made."""
    night_id: int
    team_number: int
    is_open: bool = True
    was_requested: bool = False
    """Set before Discord is asked for the thread, so that after a crash it is looked for first."""
    night: Night | None = field(default=None, compare=False, repr=False)
    """Added as it is loaded, and never stored."""

    host_id: ClassVar = NOBODY
    due_at: ClassVar = None
    players: ClassVar = ()

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        return self

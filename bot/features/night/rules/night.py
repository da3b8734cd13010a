import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Self

from bot.features.night.rules.rounds import Guessed, Plan, Round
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
class Own:
    """This is a member's own part in a Plan or a Play round, for the host's sheet."""

    said: str
    got: int
    out_of: int


@dataclass(frozen=True)
class Member:
    player: Player
    team: int | None = None
    """Before the start, only those whom the host has put together have a team."""
    rating: int = 0
    guesses: Mapping[int, Guessed] = field(default_factory=dict)
    """These go by the round, and include the answers that the member gave to riddles."""
    has_played: bool = False
    has_left: bool = False
    is_silent: bool = False
    """The member let a turn go by, so nobody waits for them until they press something."""
    seen_in: int | None = None
    """This is the last round in which a press kept the member from being silent."""
    times_seated: int = 0
    username: str = ""
    """Unlike a display name, a username is theirs alone."""
    is_struck_off: bool = False
    """The host removed them. Their guesses stay, so that no closed round changes."""
    came_in: int | None = None
    """If a round was open when they joined, this is its number."""
    own: Mapping[int, Own] = field(default_factory=dict)

    def anonymous(self, stand_in: Player) -> Self:
        return replace(self, player=stand_in, username="", rating=0, has_left=True, own={})


@dataclass(frozen=True)
class Entry:
    plan: str
    mean: Fraction
    worst: Points
    author_id: int


@dataclass(frozen=True)
class Played:
    points: int
    won: int
    out_of: int

    def after(self, earlier: "Played | None") -> "Played":
        if earlier is None:
            return self
        return Played(earlier.points + self.points, earlier.won + self.won, self.out_of)


@dataclass(frozen=True)
class Work:
    table_id: int | None = None
    played: Played | None = None
    carried: Played | None = None
    """This scores the deals that the team finished at a table that was lost with its thread."""
    duels: int = 0
    """The team has finished so many of a round's duels, whose scores are carried too."""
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
    """Teams count from 0, and the number picks the team's name."""
    work: tuple[Work, ...]
    room_id: int | None = None
    thread_id: int | None = None
    no_thread: NoThread | None = None
    invited_ids: tuple[int, ...] = ()
    """These people have been added to the team's thread."""
    is_simulated: bool = False


@dataclass(frozen=True)
class Night:
    id: int
    server_id: int
    channel_id: int
    programme: Source
    rounds: tuple[Round, ...] = field(repr=False)
    opener: Player | None
    """A night that the bot opened has no opener."""
    host: Player | None
    """The host sees the notes and has the controls."""
    official: bool
    due_at: int | None
    team_size: int = USUAL_TEAM_SIZE
    starts_by_itself: bool = False
    by_clock: bool = False
    """If this is set, a reveal does not wait for the host."""
    is_rehearsal: bool = False
    earlier_hosts: tuple[Player, ...] = ()
    """These were replaced after the start. They have seen the notes, and are in every thread."""
    members: tuple[Member, ...] = ()
    teams: tuple[Team, ...] = field(default=(), repr=False)
    step: Step = Step.LOBBY
    number: int = 0
    """This is the round that the night has reached, counting from 0."""
    paused_with: int | None = None
    """During a pause, this holds the seconds that were left."""
    seconds_cut: int = 0
    """This came off the step since all had finished, and is given back if someone else turns up."""
    hint: str = ""
    """This round's hint goes to all teams."""
    rounds_left_out: int = 0
    barred: tuple[str, ...] = ()
    """Until the end, this has a hash for each person who deleted their data and must stay out."""
    was_started_by_clock: bool = False
    rounds_scored: int = 0
    ended_at: int | None = None
    closure: Closure | None = None
    notes_answers: bool = False
    """Players were told that the host can see their answers. Until 0.3.0 they were not."""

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
        """The host's **Next** carries the stage, so that a double press skips nothing."""
        return f"{self.number}.{self.step}"

    @property
    def people(self) -> list[Member]:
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

    def shows_answers_to(self, user_id: int) -> bool:
        return self.notes_answers and self.has_hosted(user_id)

    def is_competing(self, user_id: int) -> bool:
        """Someone who has left is still competing for season points, since they can come back."""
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
        """Say whether the puzzle with this rung's id or key has had its last Plan round."""
        tasks = enumerate(each.task for each in self.rounds)
        numbers = [n for n, task in tasks if isinstance(task, Plan) and task.name == puzzle]
        return bool(puzzle and numbers) and numbers[-1] < self.rounds_scored

    def member(self, user_id: int) -> Member | None:
        return next((member for member in self.members if member.player.id == user_id), None)

    def members_of(self, team: Team) -> list[Member]:
        """The members include those who have left."""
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
        every = (*team.work[: self.number], work, *team.work[self.number + 1 :])
        return self.with_team(replace(team, work=every))

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """The person's scores stay with their team, but none of the words that they typed."""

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
        rounds = (each.with_stand_in(user_id, stand_in) for each in self.rounds)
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
    """A room is a team's board in its thread. All that it shows is in its night."""

    id: int
    server_id: int
    channel_id: int
    """This is the night's channel until the thread has been made."""
    night_id: int
    team_number: int
    is_open: bool = True
    was_requested: bool = False
    """This is set before the thread is asked for, so that after a crash it is looked for first."""
    night: Night | None = field(default=None, compare=False, repr=False)
    """The night is added as the room is loaded, and is never stored with it."""

    host_id: ClassVar = NOBODY
    due_at: ClassVar = None
    players: ClassVar = ()

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        return self

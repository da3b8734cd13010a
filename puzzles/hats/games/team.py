"""Any of the six hat games, or a posed puzzle, played live over one deal or several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, get_args
from zlib import crc32

from puzzles.chance import Draws
from puzzles.errors import PuzzleError, require_among, require_between
from puzzles.game import Outcome, PlannedGame, Seating, Sides, Turn, WrittenPlan
from puzzles.hats.games import written
from puzzles.hats.games.modes import SEATINGS, Mode, puzzle_for, text_of
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.hats.model.rules import Deal, Rules, Situation
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.language import _, listed

MOST_DEALS = 20
MOST_ANSWERS = 400
"""A limit on seats times deals keeps a stored game small."""
SEATS_FOR_A_PATTERN = 10

MOST_DEALS_LISTED = 50_000
MOST_CHOICES = 25
"""A menu holds no more choices than this."""

Dealer = Literal["random", "pattern"]


@dataclass(frozen=True)
class HatSettings:
    mode: Mode = "shout"
    seats: int | None = None
    """None gives a seat to everyone who joins."""
    colours: int | None = None
    """None gives two colours or, in rainbow, one for each seat."""
    deals: int = 1
    dealer: Dealer = "random"
    hints: bool = True
    posed: Problem | None = None
    """A posed puzzle takes the place of the mode."""
    rung: str | None = None
    """If the posed puzzle is a rung of the ladder, bots follow that rung's model."""
    team_plan: WrittenPlan | None = None
    is_won: bool | None = None
    """A record that leaves out Oddhat's plan and its score gives the result in their place."""

    def __post_init__(self) -> None:
        require_among(_("The mode"), self.mode, get_args(Mode))
        require_between(_("The number of deals"), self.deals, 1, MOST_DEALS)
        if self.colours is not None:
            require_between(_("The number of colours"), self.colours, 2, len(COLOURS))
        if self.mode in ("pass", "majority") and self.colours not in (None, 2):
            raise PuzzleError(
                _("`mode: {mode}` always has two colours. Leave `colours` out.", mode=self.mode)
            )
        if self.mode == "rainbow" and len({self.seats, self.colours} - {None}) > 1:
            raise PuzzleError(_("Rainbow has as many colours as seats. Give just one of the two."))
        if self.dealer != "random" and self.mode != "whisper":
            raise PuzzleError(_("Only `mode: whisper` has a dealer who follows a pattern."))
        self._check_seats()

    def _check_seats(self) -> None:
        sizes = SEATINGS[self.mode].sizes
        seats = stored.outline_of(self.posed.text).seats if self.posed else self.seats
        if self.seats is not None and self.seats not in sizes:
            if isinstance(sizes, range):
                raise PuzzleError(
                    _(
                        "`mode: {mode}` seats {fewest} to {most}.",
                        mode=self.mode,
                        fewest=sizes[0],
                        most=sizes[-1],
                    )
                )
            allowed = listed([*map(str, sizes)], "or")
            raise PuzzleError(_("`mode: {mode}` seats {sizes}.", mode=self.mode, sizes=allowed))
        if seats is not None and seats * self.deals > MOST_ANSWERS:
            most = MOST_ANSWERS // seats
            raise PuzzleError(
                _(
                    "With {seats} seats, a game can have up to {most} deals.",
                    seats=seats,
                    most=most,
                )
            )

    def puzzle(self, seats: int) -> Problem:
        """Returns the puzzle with Oddhat's plan. A posed one can be slow to read."""
        if self.posed:
            return written.with_strict_plan(self.posed, self.rung)
        return puzzle_for(self.mode, seats, self.colours or 2, patterned=self.dealer == "pattern")

    def rules(self, seats: int) -> Rules:
        """These rules are always quick, and enough to say who sees, hears and may say what."""
        if self.posed:
            return written.bare_rules(self.posed.text)
        is_patterned = self.dealer == "pattern"
        return stored.read(
            text_of(self.mode, seats, self.colours or 2, patterned=is_patterned)
        ).rules

    def plan_for(self, seats: int) -> WrittenPlan | None:
        """Returns the team's plan, unless people have come or gone since it was checked."""
        return self.team_plan if self.team_plan and self.team_plan.seats == seats else None

    def followed(self, seats: int) -> Problem:
        """Returns the puzzle with the plan that the bots follow."""
        return self._with_own_plan(seats) or self.puzzle(seats)

    def follows_own_plan(self, seats: int) -> bool:
        return self._with_own_plan(seats) is not None

    def _with_own_plan(self, seats: int) -> Problem | None:
        plan = self.plan_for(seats)
        return written.with_plan(self.puzzle(seats), plan) if plan else None

    @property
    def shows_best(self) -> bool:
        """The best score of a mode or a rung is no secret."""
        return self.hints or self.posed is None or self.rung is not None


@dataclass(frozen=True)
class Dealt:
    hats: Deal
    told: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Played:
    hats: Deal
    answers: tuple[int, ...]


@dataclass(frozen=True)
class HatState:
    settings: HatSettings
    hats: Deal
    answers: tuple[int | None, ...]
    past: tuple[Played, ...] = ()
    told: tuple[tuple[int, ...], ...] = ()
    """In a posed puzzle, this is what each seat is told of the deal."""
    to_come: tuple[Dealt, ...] = ()
    """A posed puzzle's later deals are drawn at the start, so that no move needs its deck."""


@dataclass(frozen=True)
class HatView:
    settings: HatSettings
    seats: int
    seat: int | None
    situation: Situation | None
    """A spectator has no situation, since one who saw a hat could tell."""
    answers: tuple[int | None, ...]
    """A seat is shown this deal's answers if they were called aloud or are its own."""
    past: tuple[Played, ...]

    @property
    def puzzle(self) -> Problem:
        return self.settings.puzzle(self.seats)

    @property
    def rules(self) -> Rules:
        return self.settings.rules(self.seats)

    @property
    def team_plan(self) -> WrittenPlan | None:
        """The team's own plan is shown if the bots follow it."""
        return self.settings.team_plan if self.settings.follows_own_plan(self.seats) else None

    @property
    def choices(self) -> list[int]:
        rules = self.rules
        return [each for each in rules.answers if rules.may_repeat or each not in self.answers]

    @property
    def is_over(self) -> bool:
        return len(self.past) == self.settings.deals


class Hats(PlannedGame[HatSettings, HatState, HatView]):
    name = "hats"
    settings_type = HatSettings
    state_type = HatState
    sides = Sides.TEAM

    def seating(self, settings: HatSettings) -> Seating:
        if settings.posed:
            return Seating.exactly(stored.outline_of(settings.posed.text).seats)
        seats = settings.seats or (settings.colours if settings.mode == "rainbow" else None)
        if seats is not None:
            return Seating.exactly(seats)
        usual = SEATINGS[settings.mode]
        fewest = SEATS_FOR_A_PATTERN if settings.dealer == "pattern" else 0
        sizes = [size for size in usual.sizes if fewest <= size <= MOST_ANSWERS // settings.deals]
        return Seating(sizes, alone=max(fewest, usual.alone))

    def seat_order(self, settings: HatSettings, is_bot: Sequence[bool], draws: Draws) -> list[int]:
        places = range(len(is_bot))
        if settings.posed:
            # Any seat may be the interesting one.
            return draws.shuffled(places)
        if settings.dealer == "pattern":
            # People go to the back, from where they can see the pattern.
            return sorted(draws.shuffled(places), key=is_bot.__getitem__)
        # In a shouting line seat 1 can only guess, so a bot takes it where there is one.
        back = [place for place in places if is_bot[place]][:1]
        return back + draws.shuffled(place for place in places if place not in back)

    def start(self, settings: HatSettings, is_bot: Sequence[bool], seed: str) -> HatState:
        if settings.posed is None:
            return _dealt(settings, len(is_bot), (), seed)
        rules = settings.puzzle(len(is_bot)).rules
        deals = [rules.deal(Draws(seed, f"deal {n + 1}")) for n in range(settings.deals)]
        return _next_of(settings, [Dealt(hats, _told(rules, hats)) for hats in deals], ())

    def turn(self, state: HatState) -> Turn | None:
        seats, deal = len(state.hats), len(state.past)
        waiting = tuple(seat for seat, answer in enumerate(state.answers) if answer is None)
        if not waiting:
            return None
        if state.settings.rules(seats).hears:
            return Turn(deal * seats + waiting[0], waiting[:1])
        return Turn(deal, waiting)

    def view(self, state: HatState, seat: int | None) -> HatView:
        rules = state.settings.rules(len(state.hats))
        situation = None if seat is None else rules.situation(seat, state.hats, state.answers)
        if situation and state.told:
            situation = replace(situation, told=state.told[situation.seat])
        answers = tuple(
            answer if rules.hears or answerer == seat else None
            for answerer, answer in enumerate(state.answers)
        )
        return HatView(state.settings, rules.seats, seat, situation, answers, state.past)

    def moves(self, view: HatView) -> list[str]:
        return [view.rules.word(answer) for answer in view.choices]

    def bot_move(self, view: HatView, draws: Draws) -> str:
        assert view.situation is not None
        puzzle = view.settings.followed(view.seats)
        return view.rules.word(puzzle.follow(view.situation))

    def after(self, state: HatState, seat: int, move: str, seed: str) -> HatState:
        rules = state.settings.rules(len(state.hats))
        answer = next(answer for answer in rules.answers if rules.word(answer) == move)
        answers = (*state.answers[:seat], answer, *state.answers[seat + 1 :])
        if None in answers:
            return replace(state, answers=answers)
        past = (*state.past, Played(state.hats, tuple(a for a in answers if a is not None)))
        if len(past) == state.settings.deals:
            return replace(state, answers=answers, past=past)
        if state.to_come:
            return _next_of(state.settings, state.to_come, past)
        return _dealt(state.settings, len(answers), past, seed)

    def outcomes(self, state: HatState) -> tuple[Outcome, ...]:
        won = has_won(state.settings, state.past)
        return (Outcome.WIN if won else Outcome.LOSS,) * len(state.hats)

    def checked(self, settings: HatSettings, seats: int, text: str) -> WrittenPlan:
        return written.checked(text, settings.puzzle(seats).rules, settings.deals)

    def plan_of(self, settings: HatSettings) -> WrittenPlan | None:
        return settings.team_plan

    def with_plan(self, settings: HatSettings, plan: WrittenPlan | None) -> HatSettings:
        return replace(settings, team_plan=plan)

    def with_settings(self, state: HatState, settings: HatSettings) -> HatState:
        return replace(state, settings=settings)

    def shows_plan(self, settings: HatSettings) -> bool:
        return settings.hints

    def for_a_record(self, state: HatState) -> HatSettings:
        settings = state.settings
        if settings.hints or settings.posed is None:
            return settings
        posed = Problem(settings.posed.text, "", Fraction(0), Fraction(0))
        return replace(settings, posed=posed, is_won=has_won(settings, state.past))

    def has_bots_plan(self, settings: HatSettings, seats: int) -> bool:
        if own := settings.plan_for(seats):
            return bool(own.strict)
        return settings.posed is None or bool(settings.posed.strict_plan)

    def puzzle_name(self, settings: HatSettings) -> str:
        return f"{crc32(settings.posed.text.encode()):x}" if settings.posed else settings.mode


def has_won(settings: HatSettings, past: Sequence[Played]) -> bool:
    """A team wins if its record is at least what the best plan averages.

    Where a posed puzzle gives points, it is enough to match that plan on the same hats. So a team
    that plays it without a slip never loses to bad luck.
    """
    if settings.is_won is not None:
        return settings.is_won
    puzzle = settings.puzzle(len(past[0].hats))
    rules, share = puzzle.rules, record(puzzle, past)
    if rules.score.is_win:
        return share >= puzzle.share and share > 0
    if share >= puzzle.share or settings.posed is None or not puzzle.strict_plan:
        return share >= puzzle.share
    flawless = [Played(deal.hats, tuple(rules.play(puzzle.follow, deal.hats))) for deal in past]
    return share >= record(puzzle, flawless)


def record(puzzle: Problem, past: Sequence[Played]) -> Fraction:
    """Returns the team's share of the full score, over these deals."""
    points = sum(puzzle.rules.score.of(played.hats, played.answers) for played in past)
    return Fraction(points, puzzle.full_score * len(past))


def _dealt(settings: HatSettings, seats: int, past: tuple[Played, ...], seed: str) -> HatState:
    hats = settings.rules(seats).deal(Draws(seed, f"deal {len(past) + 1}"))
    return HatState(settings, hats, (None,) * seats, past)


def _next_of(settings: HatSettings, deals: Sequence[Dealt], past: tuple[Played, ...]) -> HatState:
    now, *later = deals
    return HatState(settings, now.hats, (None,) * len(now.hats), past, now.told, tuple(later))


def _told(rules: Rules, hats: Deal) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(rules.situation(seat, hats, ()).told) for seat in range(rules.seats))


def fits_a_table(rules: Rules) -> bool:
    """A puzzle fits if one menu holds its answers, and its deals are few enough to keep at hand."""
    return (
        rules.seats <= MOST_SEATS
        and len(rules.answers) <= MOST_CHOICES
        and len(rules.deck or ()) <= MOST_DEALS_LISTED
    )

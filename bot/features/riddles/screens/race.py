"""Shows a race: its scoreboard in the channel, and each racer's private panel."""

from functools import partial

from bot.features.riddles import ids
from bot.features.riddles.ids import Verb
from bot.features.riddles.rules.race import MOST_RACERS, SECONDS, Phase, Race, Racer, penalty
from bot.games.logic import tellings
from bot.panels.riddles import screens as solving
from bot.screens import user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.parts import Button, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.language import _, ngettext

MOST_ROWS = 10


def content(race: Race) -> BoardContent:
    waiting = [r.player.id for r in race.racers if r.player.is_known and not r.has_begun]
    return BoardContent(
        race,
        partial(board, race),
        _("Riddle race"),
        race.closure,
        race.phase,
        waiting if race.phase is Phase.RUNNING else (),
        ping=_ping,
        patience=1,
    )


def board(race: Race) -> Screen:
    heading = _("## 🏁 Riddle race")
    if race.closure:
        return Screen([heading, _(words.ENDED_EARLY)], palette.TEAL)
    if race.due_at is None:
        buttons = [
            Button(_("Answers"), ids.race(race.id, Verb.REVIEW, 0), Style.CHOICE),
            Button(_("Race again"), ids.RACE, Style.GO),
        ]
        return Screen([heading, _result(race), _scores(race), Row(buttons)], palette.TEAL)
    goal = _(
        "Solve the most riddles in {time}. Everyone gets the same ones, in private. A wrong "
        "answer takes time off your own clock.",
        time=words.span(SECONDS),
    )
    when = words.when(race.due_at)
    if race.phase is Phase.RUNNING:
        text = _("👉 Press **Solve**! The race ends {when}.", when=when)
        buttons = [Button(_("Solve"), ids.race(race.id, Verb.SOLVE), Style.GO)]
        return Screen([heading, goal, _scores(race), text, Row(buttons)], palette.TEAL)
    names = words.listed([user_text.name(player.name) for player in race.players], most=MOST_ROWS)
    text = words.lines(
        _("Racing: {names}", names=names),
        _(
            "👉 Press **Join** to race. It starts {when}, or sooner if {host} presses **Start**.",
            when=when,
            host=user_text.name(race.host.name),
        ),
    )
    join = Button(_("Join"), ids.race(race.id, Verb.JOIN), Style.CHOICE)
    start = Button(_("Start"), ids.race(race.id, Verb.START), Style.GO)
    buttons = [join, start] if len(race.racers) < MOST_RACERS else [start]
    return Screen([heading, goal, text, Row(buttons)], palette.TEAL)


def panel(race: Race, user_id: int, now: int, *, in_notes: bool = False) -> Screen:
    """A miss does not show the answer, since others have yet to reach that riddle."""
    racer = race.racer(user_id)
    if race.closure:
        return notice(_(words.ENDED_EARLY))
    if not race.is_open:
        answers = Button(_("Answers"), ids.race(race.id, Verb.REVIEW, 0), Style.CHOICE)
        return notice(words.lines(_("### 🏁 The race is over"), _own(race, racer)), answers)
    if racer is None or race.phase is Phase.LOBBY:
        raise PuzzleError(_("Press **Solve** on the race's board once it has started."))
    if not race.is_racing(racer, now):
        is_through = len(racer.choices) == len(race.riddles)
        return notice(
            words.lines(
                _("### 🏁 That was the last riddle") if is_through else _("### ⏳ Your time is up"),
                _last(race, racer),
                _own(race, racer),
                _("The board will have the answers when the race ends."),
            )
        )
    number = len(racer.choices)
    riddle = race.riddles[number]
    telling = tellings.of_riddle(riddle)
    heading = words.lines(
        _last(race, racer),
        f"### {telling.emoji} {telling.title}",
        _(
            "-# Riddle {number} · You are #{rank} · Your time is up {when}. A wrong answer costs "
            "{time}.",
            number=number + 1,
            rank=_rank(race, racer),
            when=words.when(race.ends_for(racer)),
            time=words.span(penalty(riddle)),
        ),
    )
    parts = solving.unsolved(telling, racer.crossed, ids.race(race.id, number), in_notes=in_notes)
    return Screen([heading, *parts], palette.TEAL)


def joined(link: str) -> Screen:
    return notice(_("You're in [the next race](<{link}>).", link=link))


def review(race: Race, user_id: int, number: int, statement: int) -> Screen:
    if race.is_open or number not in range(len(race.riddles)):
        raise PuzzleError(_("The board will have the answers when the race ends."))
    racer, riddle = race.racer(user_id), race.riddles[number]
    telling, choices = tellings.of_riddle(riddle), dict(enumerate(racer.choices if racer else ()))
    marks = dict(enumerate(map(_mark, race.marks(racer) if racer else ())))
    labels = {
        str(each): words.dotted(_("Riddle {number}", number=each + 1), marks.get(each))
        for each in range(len(race.riddles))
    }
    parts: list[Part] = [
        words.lines(
            _own(race, racer), solving.verdict(telling, riddle.answer, choices.get(number))
        ),
        *solving.explanation(telling, statement, ids.race(race.id, number)),
        Menu(ids.race(race.id, Verb.REVIEW), _("Another riddle"), labels, [str(number)]),
    ]
    return Screen(parts, palette.TEAL)


def _scores(race: Race) -> str:
    rows = []
    for rank, racer in race.standings()[:MOST_ROWS]:
        marks = race.marks(racer)
        score = f"**{sum(marks)}** {''.join(map(_mark, marks))}".strip()
        has_medal = not race.is_open and any(marks)
        rows.append(words.ranked(rank, user_text.name(racer.player.name), score, medal=has_medal))
    return words.lines(
        *rows,
        words.and_more(len(race.racers) - MOST_ROWS),
        _("-# A tie goes to whoever had more time left at their last right answer."),
    )


def _result(race: Race) -> str:
    winners = [racer for rank, racer in race.standings() if rank == 1]
    if not any(race.marks(winners[0])):
        return _("Nobody solved a riddle this time.")
    names = words.listed([user_text.name(racer.player.name) for racer in winners], most=4)
    return ngettext("🏆 {names} wins!", "🏆 {names} share the win!", len(winners), names=names)


def _last(race: Race, racer: Racer) -> str | None:
    if not racer.choices:
        return None
    if race.marks(racer)[-1]:
        return _("✅ Right!")
    lost = penalty(race.riddles[len(racer.choices) - 1])
    return _("❌ Wrong. That cost you {time}.", time=words.span(lost))


def _own(race: Race, racer: Racer | None) -> str | None:
    if racer is None:
        return None
    return ngettext(
        "You solved {n} riddle, and are #{rank} of {racers}.",
        "You solved {n} riddles, and are #{rank} of {racers}.",
        sum(race.marks(racer)),
        rank=_rank(race, racer),
        racers=len(race.racers),
    )


def _rank(race: Race, racer: Racer) -> int:
    return next(rank for rank, each in race.standings() if each == racer)


def _mark(is_right: bool) -> str:
    return "✅" if is_right else "❌"


def _ping(user_ids: list[int], link: str) -> str:
    return _(
        "{players} The riddle race has started! {link}", players=words.mentions(user_ids), link=link
    )

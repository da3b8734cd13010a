"""Turns a programme into rounds, each with its own copy of its puzzle. It needs a worker."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from bot.features.night.rules.programme import Item, Shelf, notes_on, suits
from bot.features.night.rules.rounds import MINUTES, Guess, Kind, Notes, Plan, Play, Round, Solve
from bot.features.puzzles import logicians
from bot.features.puzzles.rules import Published
from bot.tables.source import Source
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.hats.catalogue import fresh, riddles
from puzzles.hats.catalogue.generating import LEVELS
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games.talk import MOST_DEALS, TalkSettings
from puzzles.hats.games.team import MOST_ANSWERS, HatSettings
from puzzles.intuition import QUESTIONS
from puzzles.language import N_, _

DEALS = 4

MODES = {
    "shout": (N_("The line"), Play(HatSettings("shout", deals=DEALS, hints=False))),
    "rainbow": (N_("The rainbow"), Play(HatSettings("rainbow", deals=DEALS, hints=False))),
    "logic": (N_("Who knows their hat?"), Play(talk=TalkSettings())),
}
"""A team of any size can win every deal of these, so luck and size play no part at the top."""

RIDDLE = N_("A fresh riddle")

_USUAL_NOTES = {
    Kind.GUESS: Notes(N_("Who would like to defend their guess?")),
    Kind.PLAY: Notes(
        N_("What did your team agree, and on which deal did it go wrong?"),
        N_("A plan must tell every seat what to say, whatever it sees."),
    ),
    Kind.PLAN: Notes(
        N_("On which deals does your plan lose? What do those deals have in common?"),
        N_("A team does best when its members cover different deals, and waste no right answer."),
        (N_("Look at a deal that your plan loses. Who could have saved it?"),),
    ),
    Kind.RIDDLE: Notes(
        N_("Which possibilities does the first statement rule out, and why?"),
        N_("Each statement rules out every possibility in which it could not have been said."),
        (N_("Take one statement at a time. In which cases could the speaker not have said it?"),),
    ),
}


def offered(kind: Kind, puzzles: Mapping[str, Published]) -> list[Item]:
    shelf, keys = {
        Kind.GUESS: (Shelf.QUESTION, [*QUESTIONS]),
        Kind.PLAY: (Shelf.MODE, [*MODES]),
        Kind.PLAN: (Shelf.RUNG, [*rungs()]),
        Kind.RIDDLE: (Shelf.LEVEL, [*map(str, LEVELS)]),
    }[kind]
    return [
        *[Item(kind, Shelf.FRESH)] * (kind in (Kind.GUESS, Kind.PLAN)),
        *(Item(kind, Shelf.PUZZLE, key) for key, each in puzzles.items() if suits(kind, each)),
        *(Item(kind, shelf, key) for key in keys),
    ]


def rounds(items: Sequence[Item], puzzles: Mapping[str, Published], seed: str) -> tuple[Round, ...]:
    named = {item.key for item in items if item.shelf is Shelf.QUESTION}
    unused = [key for key in QUESTIONS if key not in named]
    spare = cycle(Draws(seed, "questions").shuffled(unused))
    return tuple(_round(item, puzzles, f"{seed} {n}", spare) for n, item in enumerate(items))


def _round(item: Item, puzzles: Mapping[str, Published], seed: str, spare: Iterator[str]) -> Round:
    task: Guess | Play | Plan | Solve
    own = Notes()
    if item.kind is Kind.GUESS:
        item = Item(Kind.GUESS, Shelf.QUESTION, item.key or next(spare))
        task = Guess(item.key)
        source, own = Source(task.question.title), Notes(idea=task.question.why)
    elif item.shelf is Shelf.MODE:
        title, task = MODES[item.key]
        source = Source(title)
    elif item.shelf is Shelf.RUNG:
        rung = rungs()[item.key]
        task, source, own = (
            Plan(rung.id),
            Source(rung.problem.title),
            Notes("", rung.idea, rung.hints),
        )
    elif item.shelf is Shelf.LEVEL:
        task, source = Solve(riddles.make(seed, int(item.key))), Source(RIDDLE)
    elif item.shelf is Shelf.FRESH:
        posed = fresh.generate(seed)
        task, source = Plan(posed), Source(posed.title, posed.story)
    else:
        task, source = _from_puzzle(item.kind, puzzles[item.key]), puzzles[item.key].source
    written, usual = notes_on(item), _USUAL_NOTES[item.kind]
    notes = Notes(
        written.ask or usual.ask,
        written.idea or own.idea or usual.idea,
        written.hints or own.hints or usual.hints,
    )
    return Round(task, MINUTES[item.kind], source, notes)


def _from_puzzle(kind: Kind, puzzle: Published) -> Play | Plan | Solve:
    if kind is Kind.PLAN:
        return Plan(puzzle.posed, puzzle.key)
    if kind is Kind.PLAY and puzzle.talks:
        return Play(talk=TalkSettings(text=puzzle.rules))
    if kind is Kind.PLAY:
        rules = puzzle.posed.rules
        deals = min(DEALS, MOST_ANSWERS // rules.seats)
        settings = HatSettings(posed=puzzle.for_a_table(), deals=deals, hints=False)
        return Play(settings, score=rules.score)
    telling = logicians.telling_of(puzzle)
    if not logicians.choices(telling) or len(telling.deck) > MOST_DEALS:
        raise PuzzleError(_("That riddle has too many possible answers for a round."))
    choices, [answer] = (
        riddles.choices_of(telling.puzzle),
        logicians.verdict(telling.puzzle).answers,
    )
    deals = len(telling.deck)
    return Solve(
        riddles.Riddle(0, puzzle.key, puzzle.rules, deals, len(choices), choices.index(answer))
    )

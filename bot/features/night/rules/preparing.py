"""Turns a programme into rounds, each with its own copy of its puzzle. It needs a worker."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from bot.features.night.rules.programme import (
    Item,
    Programme,
    Shelf,
    is_worth_a_guess,
    notes_on,
    suits,
)
from bot.features.night.rules.rounds import Guess, Kind, Notes, Plan, Play, Round, Solve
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
from puzzles.language import N_, _
from puzzles.questions import bank
from puzzles.questions.classics import CLASSICS
from puzzles.questions.hats import BestPlan
from puzzles.questions.written import Written

DEALS = 4

MODES = {
    "shout": (N_("The line"), Play(HatSettings("shout", deals=DEALS, hints=False))),
    "rainbow": (N_("The rainbow"), Play(HatSettings("rainbow", deals=DEALS, hints=False))),
    "logic": (N_("Who knows their hat?"), Play(talk=TalkSettings())),
    "coins": (N_("Beat the bot at coins"), Play(duel="coins")),
    "dice": (N_("Beat the bot at dice"), Play(duel="dice")),
    "bluff": (N_("Bluff against the bot"), Play(duel="bluff")),
}
"""A team of any size can get full points in these, so luck and size play no part at the top."""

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
    guessable = [key for key, rung in rungs().items() if is_worth_a_guess(rung.problem)]
    own = [key for key, each in puzzles.items() if suits(kind, each)]
    shelves = {
        Kind.GUESS: {
            Shelf.FRESH: [""],
            Shelf.BANK: [*bank.KINDS],
            Shelf.QUESTION: [*CLASSICS],
            Shelf.PUZZLE: own,
            Shelf.RUNG: guessable,
        },
        Kind.PLAY: {Shelf.MODE: [*MODES], Shelf.PUZZLE: own},
        Kind.PLAN: {Shelf.FRESH: [""], Shelf.PUZZLE: own, Shelf.RUNG: [*rungs()]},
        Kind.RIDDLE: {Shelf.LEVEL: [*map(str, LEVELS)], Shelf.PUZZLE: own},
    }[kind]
    return [Item(kind, shelf, key) for shelf, keys in shelves.items() for key in keys]


def rounds(programme: Programme, puzzles: Mapping[str, Published], seed: str) -> tuple[Round, ...]:
    named = {item.key for item in programme.items if item.shelf is Shelf.BANK}
    spare = cycle(Draws(seed, "questions").shuffled(sorted({*bank.KINDS} - named)))
    return tuple(
        _guess(item, programme, puzzles, Draws(seed, f"question {n}"), spare)
        if item.kind is Kind.GUESS
        else _round(item, puzzles, f"{seed} {n}")
        for n, item in enumerate(programme.items)
    )


def _guess(
    item: Item,
    programme: Programme,
    puzzles: Mapping[str, Published],
    draws: Draws,
    spare: Iterator[str],
) -> Round:
    source = Source()
    if item.shelf is Shelf.QUESTION:
        classic = CLASSICS[item.key]
        return _with_notes(item, Guess(item.key), Source(classic.title), Notes(idea=classic.why))
    if item.shelf is Shelf.OWN:
        question, source = (
            programme.questions[item.key].question,
            Source(author=programme.source.author),
        )
        if question is None:
            raise PuzzleError(
                _(
                    "The question of round {number} isn't ready. `/nights` lets you mend it.",
                    number=programme.items.index(item) + 1,
                )
            )
        question = question.shuffled(draws) if isinstance(question, Written) else question
    elif item.shelf is Shelf.PUZZLE:
        posed, source = puzzles[item.key].posed, puzzles[item.key].source
        question = BestPlan(posed.text, posed.score)
    elif item.shelf is Shelf.RUNG:
        posed = rungs()[item.key].problem
        question, source = BestPlan(posed.text, posed.score), Source(posed.title)
    else:
        question = bank.deal(item.key or next(spare), draws)
    return _with_notes(item, Guess.of(question), source, Notes())


def _round(item: Item, puzzles: Mapping[str, Published], seed: str) -> Round:
    task: Play | Plan | Solve
    own = Notes()
    if item.shelf is Shelf.MODE:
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
    return _with_notes(item, task, source, own)


def _with_notes(item: Item, task: Guess | Play | Plan | Solve, source: Source, own: Notes) -> Round:
    written, usual = notes_on(item), _USUAL_NOTES[item.kind]
    notes = Notes(
        written.ask or usual.ask,
        written.idea or own.idea or usual.idea,
        written.hints or own.hints or usual.hints,
    )
    return Round(task, item.minutes, source, notes)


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

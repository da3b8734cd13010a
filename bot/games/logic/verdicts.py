"""What an author needs to hear about their puzzle for logicians, without its answer."""

from bot.screens import words
from puzzles.language import _, ngettext
from puzzles.logic import prospects
from puzzles.logic.dialogue import Verdict
from puzzles.logic.knowledge import Knowledge
from puzzles.puzzle.outline import Outline
from puzzles.puzzle.validating import Puzzle


def of_riddle(outline: Outline, verdict: Verdict) -> str:
    if verdict.impossible is not None:
        return _(
            "It has no answer: statement {number}, `{text}`, can't be true at that point.",
            number=verdict.impossible + 1,
            text=outline.statements[verdict.impossible].text(),
        )
    count = len(verdict.answers)
    several = ngettext("It has {n:,} answer, not one.", "It has {n:,} answers, not one.", count)
    return words.lines(
        _("It has exactly one answer.") if count == 1 else several, _idle(outline, verdict.idle)
    )


def _idle(outline: Outline, idle: list[int]) -> str | None:
    if len(idle) == 1:
        return _(
            "Statement {number}, `{text}`, is idle: leaving it out changes no answer.",
            number=idle[0] + 1,
            text=outline.statements[idle[0]].text(),
        )
    if idle:
        return _(
            "Statements {numbers} are idle: leaving out any one of them changes no answer.",
            numbers=words.listed([str(number + 1) for number in idle], most=12),
        )
    return None


def of_talk(puzzle: Puzzle, most_work: float) -> str:
    knowledge = Knowledge(puzzle.rules)
    first = prospects.first_rounds(knowledge, in_turn=puzzle.outline.in_turn, most_work=most_work)
    if first is None:
        return _("It is too large for me to play out every deal.")
    if not first.any():
        return _("Nobody ever comes to know their hat, on any deal.")
    return _(
        "Someone comes to know their hat on {some:,} of the {deals:,} deals, and everyone does on "
        "{all:,}. Whoever comes to know does so by round {round}.",
        some=int(first.any(axis=0).sum()),
        deals=len(knowledge.deck),
        all=int(first.all(axis=0).sum()),
        round=int(first.max()),
    )

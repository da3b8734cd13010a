"""Shows any question: what it asks, its options and its answer."""

from itertools import pairwise
from typing import Any

from bot.panels.questions.screens import coins, dice, hats
from bot.panels.questions.screens.wording import Asked, Why, Wording
from bot.screens import numbers, user_text, words
from puzzles.language import N_, _
from puzzles.questions.classics import Classic
from puzzles.questions.question import BANDS, Chance, Question
from puzzles.questions.written import RIGHT, TOO_LOW, Written


class _ClassicWording(Wording[Classic]):
    emoji, title = "🤔", N_("A famous question")

    def asked(self, question: Classic) -> Asked:
        return Asked([], _(question.text))

    def why(self, question: Classic) -> Why:
        return Why(_(question.why))


class _WrittenWording(Wording[Written]):
    emoji, title = "✍️", N_("The host's question")

    def asked(self, question: Written) -> Asked:
        if not question.text:
            return Asked([], _("Its author has deleted this question."))
        return Asked([], _as_typed(question.text))

    def why(self, question: Written) -> Why:
        return Why(_as_typed(question.why))

    def label(self, question: Written, option: str) -> str:
        if question.span:
            return {TOO_LOW: _("Too low"), RIGHT: _("Right")}.get(option, _("Too high"))
        return f"{option}: {_as_typed(question.choices[question.options.index(option)])}"


WORDINGS: dict[str, Wording[Any]] = {
    "coin": coins.CoinReplyWording(),
    "race": coins.RaceWording(),
    "crowd": coins.CrowdWording(),
    "wait": coins.WaitWording(),
    "streak": coins.StreakWording(),
    "cards": coins.TricksWording(),
    "die": dice.DieReplyWording(),
    "roll": dice.RollWording(),
    "throw": dice.ThrowWording(),
    "doubt": dice.DoubtWording(),
    "safest": dice.SafestWording(),
    "least": hats.AtLeastWording(),
    "show": hats.ShowWording(),
    "best": hats.BestPlanWording(),
    "sail": hats.SailWording(),
    "shout": hats.ShoutWording(),
    "classic": _ClassicWording(),
    "written": _WrittenWording(),
}


def title(kind: str) -> str:
    return f"{WORDINGS[kind].emoji} {_(WORDINGS[kind].title)}"


def briefing(kind: str) -> str:
    return WORDINGS[kind].briefing and _(WORDINGS[kind].briefing)


def asked(question: Question) -> Asked:
    return WORDINGS[question.kind].asked(question)


def why(question: Question) -> Why:
    return WORDINGS[question.kind].why(question)


def label(question: Question, option: str) -> str:
    """A label is for a message. A button or a sheet takes it `unescaped`."""
    if isinstance(question, Chance) or (isinstance(question, Classic) and not question.counts):
        edges = [int(100 * edge) for edge in BANDS]
        between = (_("{low} to {high}%", low=low, high=high) for low, high in pairwise(edges))
        bands = [_("Under {low}%", low=edges[0]), *between, _("Over {high}%", high=edges[-1])]
        return bands[int(option)]
    return WORDINGS[question.kind].label(question, option)


def answer(question: Question) -> str:
    """The answer is exact, where its label is only a band."""
    match question:
        case Chance():
            return numbers.chance(question.chance)
        case Classic(counts=()):
            return numbers.chance(question.value)
        case Written(choices=[number]):
            return _as_typed(number) or "?"
    return label(question, question.answer)


def _as_typed(text: str) -> str:
    return words.lines(*(user_text.plain(line) for line in text.splitlines() if line.strip()))

"""The day fixes the kinds of the daily's questions, and each player's seed fixes the rest."""

from functools import lru_cache

from puzzles.chance import Draws
from puzzles.island.story import Claim, Clue
from puzzles.questions import bank
from puzzles.questions.duels import CoinReply, DieReply
from puzzles.questions.hats import Sail, Shout
from puzzles.questions.question import Question

RULES_VERSION = 4
"""An attempt keeps the questions of the version that it began under, as a game does."""

QUESTIONS = 3


def kinds(day: int, rules_version: int = RULES_VERSION) -> list[str]:
    if rules_version >= 4:
        every = [*bank.KINDS]
        return [every[(QUESTIONS * day + number) % len(every)] for number in range(QUESTIONS)]
    *asked, spare = (("coin", "die", "shout", "sail")[(day + number) % 4] for number in range(4))
    return [spare if kind == "shout" and rules_version == 3 else kind for kind in asked]


@lru_cache(maxsize=256)
def question(seed: str, day: int, number: int, rules_version: int = RULES_VERSION) -> Question:
    kind, draws = kinds(day, rules_version)[number], Draws(seed, f"question {number + 1}")
    return bank.deal(kind, draws) if rules_version >= 4 else _earlier(kind, draws, rules_version)


def _earlier(kind: str, draws: Draws, rules_version: int) -> Question:
    match kind:
        case "coin":
            return CoinReply.draw(draws)
        case "die":
            return DieReply.draw(draws, may_repeat=rules_version == 1)
        case "shout":
            return Shout.draw(draws)
    while True:
        eyes = (2 + draws.below(7), 2 + draws.below(7))
        claim, colour = draws.choice([Claim.AT_LEAST, Claim.AT_MOST]), draws.below(2)
        asked = Sail(eyes, Clue(claim, colour, 1 + draws.below(sum(eyes) - 1)), draws.below(2))
        if asked.is_clear:
            return asked

"""Simulated players, who show a plan to the library or through Show me's buttons."""

import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from bot.panels.plans.rules import Teaching
from puzzles import custom
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.plans.compiler import as_strict
from puzzles.hats.plans.following import following
from puzzles.hats.text.validating import read_for_a_team

MOST_QUESTIONS = 25


def follower(plan, rules):
    return following(as_strict(plan, rules, LONGEST_TABLE), rules)


@dataclass
class Case:
    """One of the model-written plans, with its answers on every deal."""

    puzzle: str
    plan: str
    answers: str

    def __post_init__(self):
        self.rules = rules = read_for_a_team(self.puzzle).rules
        words = self.puzzle.split("hats: ")[1].splitlines()[0].split(", ")
        hats = [int(word) if rules.numbered else rules.by_name[word] for word in words]
        deals = zip(product(hats, repeat=rules.seats), self.answers.split(), strict=True)
        self.by_deal = {d: [-1 if a == "-" else hats[int(a)] for a in said] for d, said in deals}
        self._by_question = {}
        for (deal, answers), seat in product(self.by_deal.items(), range(rules.seats)):
            at = rules.situation(seat, deal, answers)
            key = seat + 1, *map(rules.word, [*at.seen.values(), *at.heard])
            self._by_question[key] = rules.word(answers[seat])

    def answer(self, question):
        """A question that cannot come up under this plan is skipped."""
        key = question.seat, *question.hats.values(), *question.said.values()
        return self._by_question.get(key)

    def is_same_as(self, plan):
        follow = follower(plan, self.rules)
        return all(self.rules.play(follow, deal) == said for deal, said in self.by_deal.items())


def cases(file=Path(__file__).parent / "reference" / "plans.json"):
    return [Case(**case) for case in json.loads(Path(file).read_text())]


def teach(text, answer, most=MOST_QUESTIONS):
    """Returns the last lesson, and the pairs that were shown."""
    shown = []
    while (lesson := custom.learn(text, shown)).question and len(shown) < most:
        shown.append((lesson.question, answer(lesson.question)))
    return lesson, shown


def teaching_of(club, person):
    rows = club.rows(
        "SELECT plan FROM drafts WHERE user_id = ? AND target LIKE '%lesson)'", person.id
    )
    return [Teaching.decode(plan) for (plan,) in rows]


def asked(club, person, panel):
    stamp = next(id_ for id_ in panel.buttons.values() if ":show:" in id_).split(":")[3]
    return next(t for t in teaching_of(club, person) if t.stamp == stamp.split(".")[0]).asking


def is_asking(panel):
    return any(".skip." in id_ for id_ in panel.buttons.values())


async def say(person, panel, answer):
    labels = [label for label, id_ in panel.buttons.items() if id_.endswith(f".say.{answer}")]
    await person.pick(labels[0] if labels else str(answer), panel)


async def show(club, person, panel, follow, most=MOST_QUESTIONS):
    """Answers until the questions end, or for so many. Returns how many there were."""
    count = 0
    while is_asking(panel) and count < most:
        await say(person, panel, follow(asked(club, person, panel)))
        count += 1
    return count

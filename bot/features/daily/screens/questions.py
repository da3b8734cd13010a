"""Each kind of daily question: how it is asked, and why its answer is right."""

from dataclasses import dataclass

from bot.games.dice import pictures as dice
from bot.games.dice.board import IDEA
from bot.games.dice.sets import in_a_row
from bot.games.hats import colours, plans
from bot.games.hats import pictures as hats
from bot.games.hats.pictures import Figure, Paint
from bot.games.island import pictures as island
from bot.games.island.analysis import explained, said
from bot.games.penney import pictures as coins
from bot.games.penney import reasons
from bot.screens import numbers, words
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.daily import LINE, BestReply, Question, Sail, Shout
from puzzles.dice.boards import SetBoard
from puzzles.island.riddles import EYES
from puzzles.island.story import Item
from puzzles.penney.game import CoinBoard

TOPICS = {"coin": "🪙 coins", "die": "🎲 dice", "shout": "🎩 hats", "sail": "🏝️ the island"}


@dataclass(frozen=True)
class Asked:
    setting: list[Part]
    task: str


def asked(question: Question) -> Asked:
    match question:
        case BestReply(SetBoard() as board, opening):
            setting = f"Each die is rolled once, and the higher wins.\n-# {in_a_row(board.dice)}"
            picture = dice.faces(board.dice, [opening])
            return Asked([setting, picture], f"Which die does best against **{opening}**?")
        case BestReply(board, opening):
            assert isinstance(board, CoinBoard)
            setting = f"A coin ({reasons.coin(board.heads)}) is tossed until a run turns up."
            task = f"Which run most often comes before **{opening}**?"
            return Asked([setting, coins.run(opening)], task)
        case Shout():
            at = question.situation
            heard = ", ".join(map(colours.named, at.heard))
            seen = ", ".join(map(colours.named, at.seen.values()))
            facts = f"**You heard** {heard}\n**You see** {seen}"
            plan = f"**The plan.** {plans.plan(LINE, len(question.hats))}"
            task = f"You are seat {at.seat + 1}. What should you shout?"
            return Asked([plan, _line(question, revealed=False), facts], task)
        case Sail():
            eyes = [name for name, count in question.counts.items() for _ in range(count)]
            count = f"{question.blue} have blue eyes and {question.green} green"
            setting = (
                f"{count}. All see every eye but their own, know that there are just these two "
                "colours, and sail on the first night that they can prove theirs."
            )
            people = [island.Islander(seat, colour) for seat, colour in enumerate(eyes, 1)]
            clue = f"🗣️ On day 1 a stranger says: “{said(question.clue, EYES)}”"
            task = f"On which night do the **{EYES[question.colour]}**-eyed sail?"
            return Asked([setting, island.island(people, f"{count}."), clue], task)


def label(question: Question, option: str) -> str:
    if isinstance(question, Sail):
        return f"Night {option}"
    return option.title() if isinstance(question, Shout) else option


def explanation(question: Question, choice: str | None) -> list[Part]:
    match question:
        case BestReply():
            return [_why_reply(question, choice), charts.top_bars(question.shares)]
        case Shout():
            step = plans.hint(LINE, len(question.hats), question.situation)
            return [step, _line(question, revealed=True)]
        case Sail():
            return explained(question.counts, [Item(1, question.clue)])


def _why_reply(question: BestReply[CoinBoard | SetBoard], choice: str | None) -> str:
    best, opening, shares = question.answer, question.opening, question.shares
    yours = (
        f" {choice} gets {numbers.percent(shares[choice])}." if choice and choice != best else ""
    )
    score = f"Against {opening}, {best} gets {numbers.chance(shares[best])} of the points.{yours}"
    if isinstance(question.board, SetBoard):
        return words.lines(score, IDEA)
    return words.lines(score, reasons.why_it_wins(best, opening, question.board.heads))


def _line(question: Shout, *, revealed: bool) -> Part:
    own, calls = question.seat, question.calls
    figures = [
        Figure(
            seat + 1,
            Paint.of(hat if revealed or seat > own else None),
            Paint.of(calls[seat]) if seat < own + revealed else None,
            lit=seat == own,
        )
        for seat, hat in enumerate(question.hats)
    ]
    return hats.people(
        figures, f"A line of {len(figures)}. You are seat {own + 1}.", in_a_line=True
    )

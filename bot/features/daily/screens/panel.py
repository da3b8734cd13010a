"""The daily's private panel, and the result that a player shares."""

from datetime import date

from bot.features.daily import ids
from bot.features.daily.ids import DailyVerb
from bot.features.daily.rules import SECONDS, Attempt
from bot.features.daily.screens import questions
from bot.league.rules import Streak
from bot.screens import ids as shared_ids
from bot.screens import user_text, words
from bot.screens.parts import Button, Divider, Menu, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from bot.tables.player import DMS
from puzzles import daily
from puzzles.daily import QUESTIONS

PLAY = Button("Play", shared_ids.Topic.DAILY, Style.GO)


def invitation(day: int, streak: Streak) -> Screen:
    text = words.lines(
        f"## {title(day)}",
        topics(day),
        f"You get {SECONDS} seconds and one try at each. Your questions are yours alone.",
        f"🔥 Play today to make it {streak.length + 1} days in a row." if streak.length else None,
    )
    start = Button("Start", ids.daily(day, DailyVerb.START), Style.GO)
    return Screen([text, Row([start])], palette.GOLD)


def panel(attempt: Attempt, next_daily_at: int, explaining: int | None = None) -> Screen:
    """The question on the clock, or else the explanation of one: by default, the latest."""
    if attempt.due_at is not None:
        return _question(attempt, attempt.due_at)
    number = len(attempt.answers) - 1 if explaining is None else explaining
    question, given = attempt.question(number), attempt.answers[number]
    right = questions.label(question, question.answer)
    verdict = (
        "✅ Right" if given.is_right else "❌ The answer is" if given.choice else "⏳ Too slow"
    )
    said = f"You said {questions.label(question, given.choice)}" if given.choice else None
    about = words.dotted(f"Question {number + 1} of {QUESTIONS}", None if given.is_right else said)
    parts: list[Part] = [
        f"### {verdict}: {right}\n-# {about}",
        *questions.explanation(question, given.choice),
    ]
    if attempt.is_done:
        return Screen([*_result(attempt, number, next_daily_at), Divider(), *parts], palette.GOLD)
    onward = ids.daily(attempt.day, DailyVerb.ASK, len(attempt.answers))
    next_question = Row([Button("Next question", onward, Style.GO)])
    return Screen([*parts, "-# The clock is stopped until you go on.", next_question], palette.GOLD)


def shared(attempt: Attempt) -> Screen:
    text = f"{title(attempt.day)} · {user_text.name(attempt.player.name)}\n{_score(attempt)}"
    return Screen([text, Row([PLAY])], palette.GOLD)


def _question(attempt: Attempt, due_at: int) -> Screen:
    number = len(attempt.answers)
    question = attempt.question(number)
    asked = questions.asked(question)
    choices = [
        Button(
            questions.label(question, option),
            ids.daily(attempt.day, DailyVerb.ANSWER, number, option),
            Style.CHOICE,
        )
        for option in question.options
    ]
    return Screen(
        [
            f"### Question {number + 1} of {QUESTIONS}",
            *asked.setting,
            f"👉 {asked.task}\n-# Time is up {words.when(due_at)}.",
            *rows(choices, widest=3),
        ],
        palette.GOLD,
    )


def _result(attempt: Attempt, explaining: int, next_daily_at: int) -> list[Part]:
    is_rewarded = attempt.right and attempt.server_id != DMS
    earned = f"+{words.count(attempt.right, 'season point')}" if is_rewarded else None
    after = words.dotted(earned, f"The next daily is {words.when(next_daily_at)}")
    others = {str(number): f"Explain question {number + 1}" for number in range(QUESTIONS)}
    share = Button("Share", ids.daily(attempt.day, DailyVerb.SHARE), Style.GO)
    more = Button("More games", shared_ids.Topic.HELP)
    return [
        f"**{title(attempt.day)}**\n{_score(attempt)}\n-# {after}",
        Row([more] if attempt.is_shared else [share, more]),
        Menu(ids.daily(attempt.day, DailyVerb.EXPLAIN), "Explain", others, [str(explaining)]),
    ]


def _score(attempt: Attempt) -> str:
    marks = "".join("✅" if answer.is_right else "❌" for answer in attempt.answers)
    streak = f"🔥 {words.count(attempt.streak, 'day')}"
    return f"{marks} **{attempt.right}/{QUESTIONS}** in {attempt.seconds} s · {streak}"


def title(day: int) -> str:
    when = date.fromordinal(day)
    return f"☀️ The daily, {when.day} {when:%B}"


def topics(day: int) -> str:
    topics = words.listed([words.unbroken(questions.TOPICS[kind]) for kind in daily.kinds(day)])
    return f"Three quick questions: {topics}."

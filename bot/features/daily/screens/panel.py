"""Shows the daily's private panel, and the result that a player shares."""

from datetime import datetime

from babel.dates import format_skeleton

from bot.features.daily import ids
from bot.features.daily.ids import DailyVerb
from bot.features.daily.rules.questions import SECONDS, Attempt
from bot.features.daily.screens import riddle
from bot.league.rules import Streak
from bot.panels.questions.screens import questions
from bot.screens import ids as shared_ids
from bot.screens import user_text, words
from bot.screens.parts import Button, Divider, Menu, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from bot.tables import places
from puzzles import language
from puzzles.language import _, ngettext
from puzzles.questions import daily
from puzzles.questions.daily import QUESTIONS


def play_button() -> Button:
    return Button(_("Play"), shared_ids.Topic.DAILY, Style.GO)


def invitation(day: int, server_id: int, streak: Streak) -> Screen:
    text = words.lines(
        f"## {title(day)}",
        topics(day),
        _(
            "You get {seconds} seconds and one try at each. Your questions are yours alone.",
            seconds=SECONDS,
        ),
        ngettext(
            "🔥 Play today to make it {n} day in a row.",
            "🔥 Play today to make it {n} days in a row.",
            streak.length + 1,
        )
        if streak.length and streak.day < day
        else None,
    )
    start = Button(_("Start"), ids.daily(day, DailyVerb.START), Style.GO)
    return Screen(
        [text, *_coming_up(daily.kinds(day), 0, start), Divider(), riddle.offer(day, server_id)],
        palette.GOLD,
    )


def _coming_up(kinds: list[str], number: int, go: Button) -> list[Part]:
    """A question's rules come before its clock starts."""
    kind = kinds[number]
    text = words.lines(
        _("**Question {number}: {topic}**", number=number + 1, topic=questions.title(kind)),
        questions.briefing(kind),
        _("-# Take your time. The clock starts when you press **{button}**.", button=go.label),
    )
    return [Divider(), text, Row([go])]


def panel(attempt: Attempt, next_daily_at: int, explaining: int | None = None) -> Screen:
    """Show the question on the clock, or else an explanation, by default of the latest one."""
    if attempt.due_at is not None:
        return _question(attempt, attempt.due_at)
    number = len(attempt.answers) - 1 if explaining is None else explaining
    question, given = attempt.question(number), attempt.answers[number]
    right = questions.answer(question)
    if given.is_right:
        verdict = _("### ✅ Right: {answer}", answer=right)
    elif given.choice:
        verdict = _("### ❌ The answer is {answer}", answer=right)
    else:
        verdict = _("### ⏳ Too slow! The answer is {answer}", answer=right)
    said = given.choice and _("You said {choice}", choice=questions.label(question, given.choice))
    about = words.dotted(_numbered(number), None if given.is_right else said)
    why = questions.why(question)
    parts: list[Part] = [f"{verdict}\n-# {about}", why.text, *filter(None, [why.picture])]
    if attempt.is_done:
        return Screen([*_result(attempt, number, next_daily_at), Divider(), *parts], palette.GOLD)
    onward = ids.daily(attempt.day, DailyVerb.ASK, len(attempt.answers))
    go = Button(_("Next question"), onward, Style.GO)
    kinds = daily.kinds(attempt.day, attempt.rules_version)
    return Screen([*parts, *_coming_up(kinds, len(attempt.answers), go)], palette.GOLD)


def shared(attempt: Attempt) -> Screen:
    text = f"{title(attempt.day)} · {user_text.name(attempt.player.name)}\n{_score(attempt)}"
    return Screen([text, Row([play_button()])], palette.GOLD)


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
            f"### {_numbered(number)}",
            *asked.setting,
            words.lines(f"👉 {asked.task}", _("-# Time is up {when}.", when=words.when(due_at))),
            *rows(choices, widest=3),
        ],
        palette.GOLD,
    )


def _result(attempt: Attempt, explaining: int, next_daily_at: int) -> list[Part]:
    is_rewarded = attempt.right and places.has_league(attempt.server_id)
    earned = (
        ngettext("+{n} season point", "+{n} season points", attempt.right) if is_rewarded else None
    )
    after = words.dotted(earned, _("The next daily is {when}", when=words.when(next_daily_at)))
    others = {
        str(number): _("Explain question {number}", number=number + 1)
        for number in range(QUESTIONS)
    }
    share = Button(_("Share"), ids.daily(attempt.day, DailyVerb.SHARE), Style.GO)
    more = [riddle.todays_button(), Button(_("More games"), shared_ids.Topic.HELP)]
    return [
        f"**{title(attempt.day)}**\n{_score(attempt)}\n-# {after}",
        Row(more if attempt.is_shared else [share, *more]),
        Menu(ids.daily(attempt.day, DailyVerb.EXPLAIN), _("Explain"), others, [str(explaining)]),
    ]


def _score(attempt: Attempt) -> str:
    marks = "".join("✅" if answer.is_right else "❌" for answer in attempt.answers)
    score = f"{marks} **{attempt.right}/{QUESTIONS}**"
    return words.dotted(
        ngettext("{score} in {n} second", "{score} in {n} seconds", attempt.seconds, score=score),
        ngettext("🔥 {n} day", "🔥 {n} days", attempt.streak),
    )


def _numbered(number: int) -> str:
    return _("Question {number} of {all}", number=number + 1, all=QUESTIONS)


def title(day: int) -> str:
    when = format_skeleton("MMMMd", datetime.fromordinal(day), locale=language.current().code)
    return _("☀️ The daily, {date}", date=when)


def topics(day: int) -> str:
    names = [*map(questions.title, daily.kinds(day))]
    return _("Three quick questions: {topics}", topics=words.dotted(*names))

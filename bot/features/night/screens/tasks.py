"""Shows what a round asks, as the night's board and a team's board both show it."""

from bot.features.night import ids
from bot.features.night.ids import Verb
from bot.features.night.rules.night import Night
from bot.features.night.rules.rounds import DUELS_IN_A_ROUND, Guess, Guessed, Play, Round, Solve
from bot.features.night.rules.scoring import FOR_A_GUESS, FULL
from bot.features.night.screens import labels
from bot.features.puzzles import logicians
from bot.games.hats import describing, modes
from bot.games.logic import tellings
from bot.games.logic.telling import Telling
from bot.panels.plans.screens import about
from bot.panels.questions.screens import questions
from bot.screens import user_text, words
from bot.screens.parts import Button, Part, Row, Style, rows
from puzzles.hats.plans.saying import in_words
from puzzles.language import ENGLISH, _, current


def heading(night: Night) -> str:
    source = night.round.source
    story = user_text.plain(source.story) if source.author and source.story else None
    return words.lines(f"### {labels.round_(night.round)}", f"-# {labels.place_in(night)}", story)


def question(night: Night, task: Guess, chosen: Guessed | None = None) -> list[Part]:
    asked, briefing = questions.asked(task.question), questions.briefing(task.question.kind)
    prompt = _(
        "👉 Give your own guess. A team gets up to {most} points, by the share of its guesses "
        "that are right.",
        most=FOR_A_GUESS,
    )
    text = words.lines(asked.task, labels.how_to_type(task.typed) if task.typed else None, prompt)
    return [*filter(None, [briefing]), *asked.setting, text, *guess_buttons(night, task, chosen)]


def guess_buttons(night: Night, task: Guess, chosen: Guessed | None = None) -> list[Row]:
    if task.typed:
        form_id = ids.night(night.id, Verb.TYPE, night.number)
        return [Row([Button(_("Type your guess"), form_id, Style.CHOICE)])]
    names = [user_text.unescaped(labels.guess(task, n)) for n in range(len(task.question.options))]
    buttons = [
        Button(
            "✓ " * (choice == chosen) + name,
            ids.night(night.id, Verb.GUESS, night.number, choice),
            Style.GO if choice == chosen else Style.CHOICE,
        )
        for choice, name in enumerate(names)
    ]
    longest = max(map(len, names))
    return rows(buttons, widest=5 if longest <= 3 else 3 if longest <= 14 else 2)


def game(task: Play) -> str:
    if task.duel:
        return _(
            "Your team plays {games} short games against the bot, and you take turns in the seat. "
            "Talk as much as you like. Only the choices count, never the luck: choosing at random "
            "gets few points, and always choosing best gets {most}.",
            games=DUELS_IN_A_ROUND,
            most=FULL,
        )
    silence = _("🤫 Once the hats are dealt, no talking or typing to one another.")
    if task.hats is None:
        about_it = _(
            "Each of you works out your own hat from what the others don't know. Never guess, "
            "and name it as soon as you can prove it. A team gets up to {most} points, by the "
            "share of its players who manage that.",
            most=FULL,
        )
        return words.lines(about_it, silence)
    scoring = _(
        "Agree a plan, and then play {deals} deals. Doing no better than blind guessing "
        "gets 0 points, and matching the best plan gets {most}.",
        deals=task.hats.deals,
        most=FULL,
    )
    return words.lines(modes.summary(task.hats), scoring, silence)


def puzzle(round_: Round) -> list[Part]:
    problem = round_.problem
    target = _("🎯 {target}. That gets {most} points.", target=about.target(problem), most=FULL)
    return [about.facts(problem), *describing.who_sees_whom(problem.rules), target]


def plan(round_: Round, text: str, longest: int) -> str:
    """Plans are written in English, so any other reader is told what one says, if words can."""
    said = None if current() == ENGLISH else in_words(text, round_.problem.rules)
    if not said:
        return user_text.code_block(text, longest)
    lines = "\n".join(f"> {line}" for line in said)
    return lines if len(lines) <= longest else lines[:longest].rpartition("\n")[0] + "\n> …"


def telling_of(task: Solve) -> Telling:
    riddle = task.riddle
    if riddle.level:
        return tellings.of_riddle(riddle)
    return logicians.told(riddle.setting, riddle.text)


def hint(text: str) -> str | None:
    return _("💡 **Hint:** {hint}", hint=user_text.plain(text)) if text else None


def my_team(night_id: int) -> Button:
    return Button(_("My team"), ids.night(night_id, Verb.MINE), Style.GO)

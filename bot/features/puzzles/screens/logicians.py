"""Shows a puzzle for logicians: its draft, card, question and solution. Each needs a worker."""

from bot.features.puzzles import ids, logicians
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.rules import Published, Standing
from bot.features.puzzles.screens.card import Offers, back, credited, heading
from bot.games.hats import colours, describing
from bot.games.logic import screens, verdicts
from bot.games.logic.telling import Telling
from bot.screens import user_text, words
from bot.screens.parts import Button, Form, Menu, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles.hats.games import talk
from puzzles.hats.knowledge import settling
from puzzles.hats.model.rules import Deal
from puzzles.hats.text.validating import Puzzle
from puzzles.language import N_, _

LONGEST_ANSWER, MOST_SHOWN, MOST_NAMED = 800, 4, 8
LONGEST_SHOWN = 400
"""A draft has room for so many characters of its answers."""

_TOO_BIG = N_("It is too large to play at a table.")


def why_no_play(*, talks: bool) -> str:
    return _(_TOO_BIG) if talks else _("It doesn't have exactly one answer, so it can't be played.")


def said_back(puzzle: Puzzle, settle_id: str) -> list[Part]:
    telling, outline, mending = Telling(puzzle), puzzle.outline, list[Part]()
    if outline.talks:
        verdict = verdicts.of_talk(puzzle, logicians.MOST_WORK_FOR_A_TALK)
        mark = "🔎" if talk.fits_a_table(puzzle) else f"⚠️ {_(_TOO_BIG)}"
    else:
        found = logicians.verdict(puzzle)
        listed = _listed(telling, found.answers) if found.answers[1:] else None
        verdict = verdicts.of_riddle(outline, found, listed)
        mark = "✅" if len(found.answers) == 1 else "⚠️"
        mending = _mending(puzzle, settle_id) if found.answers[1:] else []
    said = (line.removeprefix("👉 ") for line in screens.dialogue(telling))
    return [screens.reminder(telling), *said, f"{mark} {verdict}", *mending]


def _listed(telling: Telling, answers: list[Deal]) -> str:
    # Markdown's own bullets would indent the lines after the list too.
    shown = [f"• {_in_full(telling, answer)}" for answer in answers[:MOST_SHOWN]]
    shown = shown[: LONGEST_SHOWN // max(map(len, shown))]
    return words.lines(*shown, words.and_more(len(answers) - len(shown)) if shown else None)


def _mending(puzzle: Puzzle, settle_id: str) -> list[Part]:
    """Offer the statement that would leave a riddle one answer."""
    warning = _("It can't be published until it has just one answer.")
    if (settled := settling.settled(puzzle)) is None:
        return [warning]
    return [f"💡 {warning} {verdicts.offer(settled)}", Row([Button(_("Add that line"), settle_id)])]


def card(standing: Standing, offers: Offers, *, is_new: bool) -> Screen:
    puzzle, key = standing.puzzle, standing.puzzle.key
    telling, can_play = logicians.telling_of(puzzle), puzzle.answer.fits_a_table
    talks, is_spent = telling.outline.talks, standing.has_one_try and standing.has_tried
    buttons = [
        Button(_("Play"), ids.puzzle(PuzzleVerb.PLAY, key), Style.GO)
        if can_play and (offers.play or not talks) and not is_spent
        else None,
        Button(_("Solve"), ids.puzzle(PuzzleVerb.SOLVE, key)) if standing.may_solve else None,
        Button(_("Text"), ids.puzzle(PuzzleVerb.TEXT, key)),
        Button(_("Manage"), ids.puzzle(PuzzleVerb.MANAGE, key)) if offers.manage else None,
    ]
    notes = words.lines(
        None if can_play else f"-# {why_no_play(talks=talks)}",
        _("🔒 Its author keeps the answer shut.") if standing.is_shut else None,
        _("You have had your one try.") if is_spent else None,
    )
    parts: list[Part] = [
        words.lines(credited(puzzle, is_new=is_new), _story(puzzle, telling)),
        *(_talk(telling) if talks else screens.posed(telling)),
        *filter(None, [notes]),
        *rows([button for button in buttons if button], widest=4),
    ]
    return Screen(parts, palette.VIOLET)


def question(standing: Standing, typed: str | None = None) -> Screen:
    """With `typed`, that answer is judged first."""
    puzzle = standing.puzzle
    note = _("🔒 Its answer is shut, so you have just one try.") if standing.has_one_try else None
    telling = logicians.telling_of(puzzle)
    if typed is not None:
        is_a_pair = telling.setting == "sums"
        answer = logicians.as_answer(telling.outline, typed, in_any_order=is_a_pair)
        shown = _in_full(telling, answer)
        if [answer] == logicians.verdict(telling.puzzle).answers:
            right = _("🎉 **Right!** The answer is {answer}.", answer=shown)
            buttons = [back(puzzle), *(_explain(puzzle, telling) if standing.may_solve else [])]
            return Screen([words.lines(heading(puzzle), right), Row(buttons)], palette.VIOLET)
        if standing.has_one_try:
            wrong = _("❌ It isn't {answer}, and that was your one try.", answer=shown)
            return Screen(
                [words.lines(heading(puzzle), wrong), Row([back(puzzle)])], palette.VIOLET
            )
        note = _("❌ It isn't {answer}. Try again.", answer=shown)
    parts: list[Part] = [
        words.lines(heading(puzzle), _story(puzzle, telling)),
        *screens.posed(telling),
        *filter(None, [note]),
    ]
    if choices := logicians.choices(telling):
        parts += [Menu(_guess_id(puzzle), _("Your answer"), choices), Row([back(puzzle)])]
    else:
        form_id = ids.puzzle(PuzzleVerb.ASK_GUESS, puzzle.key, puzzle.stamp)
        parts.append(Row([back(puzzle), Button(_("Type your answer"), form_id, Style.GO)]))
    return Screen(parts, palette.VIOLET)


def form(puzzle: Published) -> Form:
    label, example = _("Each hat or number, in order"), _("With spaces between")
    return Form(_guess_id(puzzle), _("Your answer"), label, LONGEST_ANSWER, example)


def solution(puzzle: Published) -> Screen:
    telling, more = logicians.telling_of(puzzle), None
    if telling.outline.talks:
        found = verdicts.of_talk(telling.puzzle, logicians.MOST_WORK_FOR_A_TALK, by_seat=True)
        if puzzle.answer.fits_a_table:
            more = _("-# After a game of it, **Why?** explains each turn.")
    else:
        verdict = logicians.verdict(telling.puzzle)
        answers = verdict.answers if len(verdict.answers) <= MOST_SHOWN else []
        found = words.lines(
            verdicts.of_riddle(telling.outline, verdict),
            *(f"**{_in_full(telling, answer)}**" for answer in answers),
        )
    text = words.lines(heading(puzzle), _("-# Tap to see the answer."), words.spoiler(found), more)
    return Screen([text, Row([back(puzzle), *_explain(puzzle, telling)])], palette.VIOLET)


def explained(puzzle: Published, number: int) -> Screen:
    telling = logicians.telling_of(puzzle)
    # Nothing can be said of the statements after one that leaves no deal.
    total = sum(len(step.before) > 0 for step in telling.steps)
    if not number < total:
        return solution(puzzle)
    buttons = [back(puzzle)]
    if number:
        buttons.append(Button(_("Back"), _step_id(puzzle, number - 1)))
    if number < total - 1:
        buttons.append(Button(_("Next"), _step_id(puzzle, number + 1), Style.CHOICE))
    parts = [heading(puzzle), *screens.explained(telling, number), Row(buttons)]
    return Screen(parts, palette.VIOLET)


def _talk(telling: Telling) -> list[Part]:
    picture = describing.who_sees_whom(telling.rules)
    return [*picture, screens.reminder(telling), *screens.dialogue(telling)]


def _in_full(telling: Telling, answer: Deal) -> str:
    """A list in words would be cut short."""
    if len(answer) <= MOST_NAMED:
        return telling.answer(answer)
    return colours.in_a_row(telling.rules, answer)


def _story(puzzle: Published, telling: Telling) -> str | None:
    story = puzzle.source.story
    if not story or telling.story():
        return None
    return user_text.plain(story) if puzzle.source.author else _(story)


def _explain(puzzle: Published, telling: Telling) -> list[Button]:
    button = Button(_("Explain it"), _step_id(puzzle, 0), Style.CHOICE)
    return [button] if telling.outline.statements else []


def _guess_id(puzzle: Published) -> str:
    return ids.puzzle(PuzzleVerb.GUESS, puzzle.key, puzzle.stamp)


def _step_id(puzzle: Published, number: int) -> str:
    return ids.puzzle(PuzzleVerb.EXPLAIN, puzzle.key, puzzle.stamp, number)

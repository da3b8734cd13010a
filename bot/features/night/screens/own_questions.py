"""Shows the form for a host's own question, and the question as players will see it."""

from bot.features.night import ids
from bot.features.night.ids import BuildVerb
from bot.features.night.rules import own_questions
from bot.features.night.rules.own_questions import OwnQuestion, Way
from bot.features.night.screens import labels
from bot.panels.questions.screens import questions
from bot.screens import words
from bot.screens.parts import Box, Button, Form, Part, Row, Screen, Style
from puzzles.language import N_, _
from puzzles.questions.written import LONGEST_CHOICE, LONGEST_TEXT, MOST_CHOICES, Written

WAYS = {
    Way.WRITE: N_("✍️ Write your own question"),
    Way.RUNS: N_("🪙 Make one from runs that you name"),
    Way.DICE: N_("🎲 Make one from dice that you name"),
}
LONGEST_NAMED = 500


def form(programme_key: str, key: str, way: Way, typed: tuple[str, ...] = ()) -> Form:
    first, right, wrong, why, *__ = *typed, "", "", "", ""
    form_id, title = ids.programme(BuildVerb.ASKED, programme_key, key, way), _("Your question")
    if way is Way.RUNS:
        return Form(
            form_id, title, _("Runs of tosses, or of cards"), LONGEST_NAMED, "THH vs HHH", first
        )
    if way is Way.DICE:
        return Form(
            form_id, title, _("Dice, or a set's name"), LONGEST_NAMED, "1 4 4 / 3 3 3", first
        )
    more = [
        Box(
            _("The right answer"),
            LONGEST_CHOICE,
            _("Words, a number, or a span like 20 to 25"),
            right,
        ),
        Box(
            _("Wrong answers, one on each line"),
            MOST_CHOICES * LONGEST_CHOICE,
            _("Leave this empty, and players type a number"),
            wrong,
            many_lines=True,
            is_needed=False,
        ),
        Box(
            _("The explanation"),
            LONGEST_TEXT,
            _("It is shown with the answer"),
            why,
            many_lines=True,
        ),
    ]
    example = _("How many people make a shared birthday likely?")
    return Form(form_id, title, _("The question"), LONGEST_TEXT, example, first, True, more=more)


def preview(programme_key: str, key: str, own: OwnQuestion) -> Screen:
    buttons = [
        Button(_("Edit"), ids.programme(BuildVerb.ASK, programme_key, key), Style.CHOICE),
        Button(_("Back"), ids.programme(BuildVerb.SHOW, programme_key)),
    ]
    if (question := own.question) is None:
        text = words.lines(
            _("### ⚠️ This question isn't ready"),
            own_questions.read(own.way, own.typed)[1],
            _("-# I have kept what you typed. Press **Edit** to mend it."),
        )
        return Screen([text, Row(buttons)], labels.ACCENT)
    asked, why = questions.asked(question), questions.why(question)
    how = words.lines(*(f"- {questions.label(question, each)}" for each in question.options))
    if isinstance(question, Written):
        how = (
            labels.how_to_type(question)
            if question.span
            else words.lines(how, _("-# The answers are shuffled on the night."))
        )
    parts: list[Part] = [
        words.lines(f"### {questions.title(question.kind)}", questions.briefing(question.kind)),
        *asked.setting,
        words.lines(asked.task, how),
        words.lines(_("**The answer is {answer}.**", answer=questions.answer(question)), why.text),
    ]
    return Screen([*parts, Row(buttons)], labels.ACCENT)

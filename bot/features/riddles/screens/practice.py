from bot.features.riddles import ids
from bot.features.riddles.ids import Verb
from bot.features.riddles.rules import practice as rules
from bot.features.riddles.rules.practice import Attempt
from bot.games.logic import tellings
from bot.panels.riddles import screens as solving
from bot.screens import words
from bot.screens.parts import Button, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _


def panel(attempt: Attempt, *, in_notes: bool = False, explaining: int = 0) -> Screen:
    riddle, prefix = attempt.riddle, ids.attempt(attempt.id)
    telling = tellings.of_riddle(riddle)
    if attempt.new_rating is not None:
        verdict = solving.verdict(telling, riddle.answer, attempt.choice)
        onward = Button(_("Next riddle"), ids.PRACTICE, Style.GO)
        explanation = solving.explanation(telling, explaining, prefix, [onward])
        heading = words.lines(verdict, _rating(attempt, attempt.new_rating))
        return Screen([heading, *explanation], palette.TEAL)
    heading = words.lines(
        f"### {telling.emoji} {telling.title}",
        _(
            "-# Level {level} · Rating {rating:.0f} · One try. A wrong answer costs more than "
            "giving up.",
            level=riddle.level,
            rating=attempt.rating,
        ),
    )
    give_up = Button(_("Give up"), ids.attempt(attempt.id, Verb.GIVE_UP))
    parts = solving.unsolved(telling, attempt.crossed, prefix, in_notes=in_notes, beside=[give_up])
    return Screen([heading, *parts], palette.TEAL)


def _rating(attempt: Attempt, new: float) -> str:
    change, level = round(new) - round(attempt.rating), rules.level_for(new)
    return words.dotted(
        _("Rating **{rating:.0f}** ({change:+})", rating=new, change=change),
        _("Next: level {level}", level=level) if level != attempt.riddle.level else None,
    )

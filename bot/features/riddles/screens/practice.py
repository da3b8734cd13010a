from bot.features.riddles import ids
from bot.features.riddles.ids import Verb
from bot.features.riddles.rules import practice as rules
from bot.features.riddles.rules.practice import Attempt
from bot.games.logic import reasons, tellings
from bot.games.logic.telling import Telling
from bot.panels.riddles import screens as solving
from bot.screens import words
from bot.screens.parts import Button, Menu, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _, ngettext


def panel(attempt: Attempt, *, in_notes: bool = False, explaining: int = 0) -> Screen:
    riddle, prefix = attempt.riddle, ids.attempt(attempt.id)
    telling = tellings.of_riddle(riddle)
    if attempt.new_rating is not None:
        verdict = solving.verdict(telling, riddle.answer, attempt.choice)
        onward = ids.unrated(riddle.level) if attempt.purpose == "unrated" else ids.PRACTICE
        beside = [Button(_("Next riddle"), onward, Style.GO)]
        beside += [Button(_("Rated"), ids.PRACTICE)] * (attempt.purpose == "unrated")
        explanation = solving.explanation(telling, explaining, prefix, beside)
        heading = words.lines(verdict, _progress(attempt, attempt.new_rating))
        levels = {str(level): _("Level {level}", level=level) for level in rules.LEVEL_RATINGS}
        practise = Menu(ids.unrated(), _("Practise a level, with no rating"), levels)
        return Screen([heading, *explanation, practise], palette.TEAL)
    is_rated = attempt.purpose == "rated"
    give_up = Button(
        _("Give up") if is_rated else _("Show me how"), ids.attempt(attempt.id, Verb.GIVE_UP)
    )
    parts = solving.unsolved(telling, attempt.crossed, prefix, in_notes=in_notes, beside=[give_up])
    if attempt.purpose == "lesson":
        parts.insert(
            next(n for n, part in enumerate(parts) if isinstance(part, Menu)), _method(telling)
        )
    return Screen([f"### {telling.emoji} {telling.title}\n{_terms(attempt)}", *parts], palette.TEAL)


def _terms(attempt: Attempt) -> str:
    if attempt.purpose == "lesson":
        return _("-# Your first riddle shows you how. It changes no rating.")
    if attempt.purpose == "unrated":
        return _("-# Level {level} · Practice, with no rating", level=attempt.riddle.level)
    return _(
        "-# Level {level} · Rating {rating:.0f} · One try. A wrong answer costs more than "
        "giving up.",
        level=attempt.riddle.level,
        rating=attempt.rating,
    )


def _method(telling: Telling) -> str:
    return _(
        "💡 **How:** take the first line. Cross out each possibility in which it could not have "
        "been said. {example} Then do the same for the next line, with only what is left.",
        example=reasons.reason(telling, 0),
    )


def _progress(attempt: Attempt, new: float) -> str | None:
    if attempt.purpose == "unrated":
        return None
    step, change = rules.next_step(attempt, new), round(new) - round(attempt.rating)
    level = rules.level_at(step)
    to_go = ngettext(
        "{n} right answer to level {level}",
        "{n} right answers to level {level}",
        level * rules.STEPS_IN_A_LEVEL - step,
        level=level + 1,
    )
    return words.dotted(
        _("Rating **{rating:.0f}** ({change:+})", rating=new, change=change)
        if attempt.purpose == "rated"
        else _("The next one is rated"),
        _("Next: level {level}", level=level) if level != attempt.riddle.level else None,
        to_go if level + 1 in rules.LEVEL_RATINGS else None,
    )

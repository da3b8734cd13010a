"""A posed puzzle at a table, in words."""

from collections import Counter

from bot.games.hats import colours, describing, formula_words
from bot.screens import user_text, words
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import Rules, Situation
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.language import _, ngettext

MOST_LISTED, MOST_KINDS = 4, 10


def terms(settings: HatSettings, posed: Problem) -> str:
    """This must be quick, since lists of games call it."""
    outline = stored.outline_of(posed.text)
    title = user_text.plain(outline.title) if outline.title else None
    return words.dotted(
        _(rungs()[settings.rung].problem.title) if settings.rung else title,
        ngettext("{n} seat", "{n} seats", outline.seats),
        ngettext("{n} deal", "{n} deals", settings.deals) if settings.deals > 1 else None,
        None if settings.hints else _("no hints"),
    )


def summary(settings: HatSettings, posed: Problem) -> str:
    puzzle = posed.puzzle
    return words.lines(describing.facts(puzzle), _what_wins(settings, puzzle.rules))


def rules(settings: HatSettings, posed: Problem) -> str:
    story = stored.outline_of(posed.text).story
    if settings.rung:
        story = _(rungs()[settings.rung].problem.story)
    elif story:
        story = user_text.plain(story)
    return words.lines(
        story,
        summary(settings, posed),
        _(
            "You are one team. First agree a plan, or give the bots one with **Show me** or "
            "**Write a plan**. Once the hats are on, no talking! **Look** shows you what you know."
        ),
    )


def knowledge(rules: Rules, outline: Outline, at: Situation) -> str:
    hats = {seat: colours.hat(rules, hat) for seat, hat in at.seen.items()}
    calls = {seat: colours.answer(rules, said) for seat, said in enumerate(at.heard)}
    seen = _("**You see** {hats}", hats=_listed(hats)) if hats else _("**You see** no hats")
    heard = _("**You heard** {calls}", calls=_listed(calls)) if calls else None
    if rules.hears and not calls:
        heard = _("**You heard** nothing yet")
    if _is_counted(hats):
        row = colours.in_a_row(rules, map(at.seen.get, range(min(hats), max(hats) + 1)))
        seen = words.lines(seen, _("-# From seat {seat}: {row}", seat=min(hats) + 1, row=row))
    if _is_counted(calls):
        row = colours.in_a_row(rules, at.heard)
        heard = words.lines(heard, _("-# From seat {seat}: {row}", seat=1, row=row))
    asked = [outline.with_capitals(what.text) for seat, what in outline.told if seat == at.seat]
    told = [
        _("**You are told** {what}: **{value}**", what=formula_words.told(text), value=value)
        for text, value in zip(asked, at.told, strict=True)
    ]
    needs_key = any(text.replace(" ", "") != "sum(hats)" or not rules.numbered for text in asked)
    return words.lines(seen, heard, *told, _key(rules) if needs_key else None)


def _is_counted(each: dict[int, str]) -> bool:
    """A list is given as counts if it is long, or if it is not short and has repeats."""
    return len(each) > (MOST_LISTED if len({*each.values()}) < len(each) else MOST_KINDS)


def _listed(each: dict[int, str]) -> str:
    if _is_counted(each):
        counts = sorted(Counter(each.values()).items())
        shown = [words.unbroken(f"{count} × {what}") for what, count in counts[:MOST_KINDS]]
        return words.dotted(*shown, "…" if counts[MOST_KINDS:] else None)
    said = (_("seat {seat}: {what}", seat=seat + 1, what=what) for seat, what in each.items())
    return words.dotted(*map(words.unbroken, said))


def _key(rules: Rules) -> str:
    if rules.numbered or rules.score.levels:
        return _("-# For a yes or a no, 1 is yes and 0 is no.")
    values = colours.values(rules)
    return _("-# For a yes or a no, 1 is yes and 0 is no. For a colour: {values}.", values=values)


def _what_wins(settings: HatSettings, rules: Rules) -> str | None:
    if not rules.score.is_win:
        return _("🏆 To win, match Oddhat's plan: its average, or its score on the same hats.")
    if settings.deals > 1:
        return _("🏆 To win the game, win as many deals as Oddhat's plan does on average.")
    return None

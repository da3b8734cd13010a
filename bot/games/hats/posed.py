"""A posed puzzle at a table, in words."""

from bot.games.hats import colours, describing, formula_words
from bot.screens import user_text, words
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games.team import HatSettings, HatView
from puzzles.hats.model.rules import Rules, Situation
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.language import _, ngettext

MOST_LISTED = 10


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
            "You are one team. First agree a plan, or press **Write a plan** for the bots to "
            "follow. Once the hats are on, no talking! **Look** shows you what you know."
        ),
    )


def knowledge(view: HatView, posed: Problem, at: Situation) -> str:
    rules = view.rules
    if not at.seen:
        seen = _("**You see** no hats")
    elif len(at.seen) > MOST_LISTED:
        hats = colours.in_a_row(rules, [at.seen.get(seat) for seat in range(view.seats)])
        seen = _("**You see**, from seat 1, with ? for a hidden hat: {hats}", hats=hats)
    else:
        each = {seat: colours.hat(rules, hat) for seat, hat in at.seen.items()}
        seen = _("**You see** {hats}", hats=_by_seat(each))
    heard = None
    if len(at.heard) > MOST_LISTED:
        heard = _("**You heard**, from seat 1: {calls}", calls=colours.in_a_row(rules, at.heard))
    elif at.heard:
        each = {seat: colours.answer(rules, said) for seat, said in enumerate(at.heard)}
        heard = _("**You heard** {calls}", calls=_by_seat(each))
    elif rules.hears:
        heard = _("**You heard** nothing yet")
    outline = stored.outline_of(posed.text)
    asked = [outline.with_capitals(what.text) for seat, what in outline.told if seat == at.seat]
    told = [
        _("**You are told** {what}: **{value}**", what=formula_words.told(text), value=value)
        for text, value in zip(asked, at.told, strict=True)
    ]
    needs_key = any(text.replace(" ", "") != "sum(hats)" or not rules.numbered for text in asked)
    return words.lines(seen, heard, *told, _key(rules) if needs_key else None)


def _by_seat(each: dict[int, str]) -> str:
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

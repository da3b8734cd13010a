"""The public board of a hat game."""

from collections.abc import Sequence

from bot.games.hats import colours, figures, modes, panel, plans, review, scores
from bot.games.hats.pictures import MOST_IN_A_ROW
from bot.screens import ids, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Picture, Style
from bot.screens.pictures import palette
from bot.tables.table import Seat
from puzzles.game import WrittenPlan
from puzzles.hats.games.endless_game import Endless
from puzzles.hats.games.team import Hats, HatSettings, HatView
from puzzles.hats.model.colours import in_words
from puzzles.hats.model.rules import PASS, Rules
from puzzles.language import N_, _, ngettext

MOST_NAMED_SEATS = 12

NEXT_MODE = {
    "shout": (
        "pass",
        N_("Pass mode"),
        N_("Try **Pass mode**: nobody hears a thing, and you can still win most deals."),
    ),
    "pass": (
        "rainbow",
        N_("Rainbow mode"),
        N_("Try **Rainbow mode**: many colours, and a plan that never fails."),
    ),
    "rainbow": (
        "together",
        N_("Together mode"),
        N_("Try **Together mode**: everyone must be right at once."),
    ),
    "together": (
        "majority",
        N_("Majority mode"),
        N_("Try **Majority mode**: most of you must be right."),
    ),
    "majority": (
        "whisper",
        N_("Whisper mode"),
        N_("Try **Whisper mode**: the line again, but nobody hears."),
    ),
}


class HatsScreen(GameScreen[HatSettings, HatView]):
    game = Hats()
    emoji = "🎩"
    title = N_("Hat puzzles")
    accent = palette.CORAL
    command = "/hats play"
    pitch = N_("You see other people's hats, but not your own. Can the team name them?")

    def terms(self, settings: HatSettings) -> str:
        return modes.terms(settings)

    def rules(self, settings: HatSettings) -> str:
        return modes.rules(settings)

    def summary(self, settings: HatSettings) -> str:
        return modes.summary(settings)

    def cover(self, settings: HatSettings) -> Picture:
        seating = self.game.seating(settings)
        seats = min(max(seating.fewest, 3), seating.most, MOST_IN_A_ROW)
        return figures.example(settings.puzzle(seats).rules)

    def bots_plan(self, settings: HatSettings, seats: int) -> str:
        return plans.plan(settings, seats) if settings.hints else ""

    def graded(self, settings: HatSettings, plan: WrittenPlan) -> str:
        is_followed = settings.follows_own_plan(plan.seats)
        note = _("-# Bots follow it, and so does Hint.") if is_followed else None
        return words.lines(scores.of_the_team(settings, plan), note)

    def about_the_bots(self, settings: HatSettings, seats: Sequence[Seat]) -> str:
        if not any(seat.is_bot for seat in seats):
            return ""
        if settings.follows_own_plan(len(seats)):
            return _("🤖 The bots follow your team's written plan.")
        if settings.posed and not settings.hints:
            return _("🤖 With no written plan from you, the bots follow a secret one.")
        return super().about_the_bots(settings, seats)

    def board(self, view: HatView, scene: Scene) -> list[Part]:
        rules, deals = view.rules, view.settings.deals
        if view.is_over:
            last, result = view.past[-1], review.result(view)
            headline = (
                f"### {result}" if deals == 1 else _("**Last deal:** {result}", result=result)
            )
            record = review.record_so_far(view) if deals > 1 else None
            return [
                _people(scene, rules, last.answers),
                figures.revealed(rules, last, one_by_one=True),
                scene.hide(
                    words.lines(headline, record, review.verdict(view), review.story(view, scene))
                ),
                review.lesson(view),
            ]
        parts: list[Part] = []
        is_crowd = figures.is_crowd(scene)
        # A crowd's last deal would otherwise be uploaded again with every answer.
        shows_last = view.past and not (is_crowd and _has_anyone_answered(view, scene))
        if view.past:
            parts += [
                _("**Deal {deal}:** {result}", deal=len(view.past), result=review.result(view)),
                *([figures.revealed(rules, view.past[-1])] if shows_last else []),
                review.record_so_far(view),
            ]
        deal = (
            _("### Deal {deal} of {deals}", deal=len(view.past) + 1, deals=deals)
            if deals > 1
            else None
        )
        # Someone who plays alone may have seen no lobby.
        is_new = scene.is_alone and not view.past
        goal = (
            modes.summary(view.settings)
            if is_new or view.settings.posed
            else _(modes.ABOUT[view.settings.mode].goal)
        )
        parts.append(words.lines(deal, goal, _people(scene, rules, view.answers)))
        if not shows_last:
            parts.append(figures.known(view, nearby=is_crowd))
        prompt = scene.ask(
            ngettext(
                "{names}, press **Look** to see the other hats, and answer.",
                "{names}, press **Look** to see the other hats, and answer.",
                scene.how_many_awaited,
                names=scene.awaited,
            )
        )
        return [*parts, words.lines(self.about_the_bots(view.settings, scene.seats), prompt)]

    def told(self, move: str) -> str:
        return _("pass") if move == "pass" else in_words(move)

    def outcome(self, view: HatView) -> list[str]:
        deals = [f"Deal {n}: {review.score(view, played)}" for n, played in enumerate(view.past, 1)]
        if view.settings.is_won is not None:
            return [*deals, "The result is taken as given, since the score to reach is a secret."]
        posed = view.settings.posed
        return (
            [*deals, f"The average to reach, as the record gives it: {posed.score}"]
            if posed
            else deals
        )

    def buttons(self, view: HatView, scene: Scene) -> list[Button]:
        if view.is_over:
            return [scene.look(_("Why?"), review.WHY)]
        return [scene.look(_("Look"), style=Style.CHOICE)]

    def next_up(self, settings: HatSettings, scene: Scene) -> NextUp:
        if settings.posed or settings.team_plan:
            again = Button(_("New table"), ids.table(scene.table_id, TableVerb.ANOTHER))
            return NextUp(
                _("Press **Rematch** for new hats, or start afresh at a **New table**."),
                again,
            )
        if not settings.hints:
            # A new table would have its hints on, and give a class the next solution.
            return NextUp(_("Think of a better plan, and press **Rematch**."))
        if settings.mode not in NEXT_MODE:
            why = _("Try the **Endless line**: nobody hears, and nearly all are right.")
            return scene.next_up(_("Endless line"), why, Endless.name)
        mode, label, why = NEXT_MODE[settings.mode]
        return scene.next_up(_(label), _(why), self.game.name, mode)

    def panel(self, view: HatView, scene: Scene, page: str) -> list[Part]:
        return panel.panel(view, scene, page)


def _has_anyone_answered(view: HatView, scene: Scene) -> bool:
    people = (seat for seat in scene.people if not scene.seats[seat].is_bot)
    if view.rules.hears:
        return any(view.answers[seat] is not None for seat in people)
    return not all(map(scene.is_waiting_for, people))


def _people(scene: Scene, rules: Rules, answers: Sequence[int | None]) -> str:
    """Gives a line to each person's seat or, in a crowd, to those nearest to their turn."""
    people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
    heard = sum(answers[seat] is not None for seat in people)
    first = max(0, min(heard - 2, len(people) - MOST_NAMED_SEATS))
    named = people[first : first + MOST_NAMED_SEATS]
    unnamed, bots = len(people) - len(named), len(answers) - len(people)
    return words.lines(
        *(_said(rules, seat + 1, scene.name(seat), answers[seat]) for seat in named),
        ngettext("-# And {n} more player", "-# And {n} more players", unnamed) if unnamed else None,
        ngettext("-# With {n} bot", "-# With {n} bots", bots) if bots else None,
    )


def _said(rules: Rules, seat: int, name: str, answer: int | None) -> str:
    if answer is None:
        return _("Seat {seat:,}: {name}", seat=seat, name=name)
    if answer == PASS:
        return _("Seat {seat:,}: {name} passed", seat=seat, name=name)
    return _(
        "Seat {seat:,}: {name} said {colour}",
        seat=seat,
        name=name,
        colour=colours.answer(rules, answer),
    )

"""Shows a puzzle's best plan, behind a spoiler, with just what is known about it."""

from bot.features.puzzles import ids
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.rules import Standing
from bot.features.puzzles.screens.card import back, heading
from bot.games.hats import told_plans
from bot.panels.plans.screens import about, saying
from bot.screens import numbers, user_text, words
from bot.screens.parts import Button, Download, Part, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.hats.plans.problem import Problem
from puzzles.hats.solver.retelling import idea_of
from puzzles.language import _

LONGEST_PLAN_SHOWN, MOST_LINES_SHOWN = 900, 16
LONGEST_WITHOUT_A_FILE, MOST_LINES_WITHOUT_A_FILE = 2500, 80


def warning(standing: Standing) -> Screen:
    puzzle = standing.puzzle
    cost = (
        _(
            "This puzzle is also rung {number} of the ladder. After this, no new plan of yours for "
            "that rung counts for the leaderboard.",
            number=standing.rung_at_stake,
        )
        if standing.rung_at_stake
        else _("Once you have seen the answer, you can't find it for yourself.")
    )
    show = Button(_("Show the answer"), ids.puzzle(PuzzleVerb.SOLVE, puzzle.key), Style.DANGER)
    return Screen([words.lines(heading(puzzle), cost), Row([back(puzzle), show])], palette.VIOLET)


def solution(standing: Standing, *, may_attach: bool) -> Screen:
    puzzle, problem, best = standing.puzzle, standing.problem, standing.best_known
    score, better = about.score(problem, best.score, 0), standing.better_than_ours
    if best.score == best.bound:
        verdict = _("**Proved best:** {score}. No plan can do better.", score=score)
    else:
        # A rounded bound could claim too much.
        bound = numbers.chance(best.bound) if problem.rules.score.is_win else ""
        verdict = _(
            "**Best found:** {score}. There may be a better plan, but no plan can beat {bound}.",
            score=score,
            bound=bound if "/" in bound or (best.bound == 1 and bound) else str(best.bound),
        )
    text = words.lines(
        heading(puzzle),
        verdict,
        _("No plan can always win.") if problem.rules.score.is_win and best.bound < 1 else None,
        _(
            "{name} found this plan, which beats mine.",
            name=user_text.name(better.entry.entrant.name),
        )
        if better
        else None,
    )
    buttons = [back(puzzle)]
    if standing.record:
        buttons.append(Button(_("Best plan here"), ids.puzzle(PuzzleVerb.BEST_PLAN, puzzle.key)))
    if better:
        plan = _plan(best.plan, problem, may_attach=may_attach)
    else:
        idea = _(puzzle.idea) if puzzle.idea else idea_of(best.plan, problem.rules)
        plan = told_plans.solution(puzzle.posed, idea and _("💡 {idea}", idea=idea), is_hidden=True)
    return Screen([text, *plan, Row(buttons)], palette.VIOLET)


def record(standing: Standing, *, may_attach: bool) -> Screen:
    found = standing.record
    if found is None:
        return solution(standing, may_attach=may_attach)
    text = _(
        "🏆 The best plan here is by {name}: {score}",
        name=user_text.name(found.entry.entrant.name),
        score=about.score(standing.problem, found.entry.mean, 0),
    )
    parts = [
        words.lines(heading(standing.puzzle), text),
        *_plan(found.plan, standing.problem, may_attach=may_attach),
    ]
    return Screen([*parts, Row([back(standing.puzzle)])], palette.VIOLET)


def _plan(plan: str, problem: Problem, *, may_attach: bool) -> list[Part]:
    """A player's plan is shown as they wrote it."""
    if may_attach and (len(plan) > LONGEST_PLAN_SHOWN or plan.count("\n") >= MOST_LINES_SHOWN):
        return [_("The plan is long, so it is in this file."), Download("plan.txt", plan.encode())]
    # A code block can't go inside a spoiler everywhere, so each line is code of its own.
    lines = plan[:LONGEST_WITHOUT_A_FILE].replace("`", "'").replace("||", "| |").splitlines()
    shown = [f"`{user_text.marked(line)}`" for line in lines if line.strip()]
    is_cut = len(plan) > LONGEST_WITHOUT_A_FILE or len(shown) > MOST_LINES_WITHOUT_A_FILE
    said = saying.translated(plan, problem.rules, LONGEST_PLAN_SHOWN)
    return [
        words.lines(
            _("-# Tap to see the plan."),
            words.spoiler(words.lines(*said, *shown[:MOST_LINES_WITHOUT_A_FILE])),
            _("-# With **Attach Files**, I could send all of it.") if is_cut else None,
        )
    ]

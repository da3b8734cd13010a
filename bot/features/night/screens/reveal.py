"""Shows what a round's answer was, and how the teams did."""

from bot.features.night import ids
from bot.features.night.ids import Verb
from bot.features.night.rules import scoring
from bot.features.night.rules.night import Night, Team
from bot.features.night.rules.rounds import Guess, Plan, Play, Solve
from bot.features.night.screens import labels, pictures, results, tasks
from bot.features.puzzles import ids as puzzle_ids
from bot.games.hats import modes, told_plans
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.screens import about
from bot.panels.questions.screens import questions
from bot.panels.riddles import screens as solving
from bot.screens import words
from bot.screens.event_frame import Body
from bot.screens.parts import Button, Part, Screen, Style
from puzzles import PuzzleError
from puzzles.language import _, ngettext

MOST_BARS, MOST_PLACES, MOST_PLANS = 6, 5, 3
LONGEST_PLAN = 700


def body(night: Night) -> Body:
    match night.round.task:
        case Guess() as task:
            parts, buttons = _guesses(night, task)
        case Play() as task:
            parts, buttons = _tables(night, task)
        case Plan() as task:
            parts, buttons = _plans(night, task)
        case Solve() as task:
            parts, buttons = _answers(night, task)
    places = words.lines(
        *(results.line(p, with_last=True) for p in scoring.standings(night)[:MOST_PLACES])
    )
    buttons += [results.scores_button(night)] * (len(night.teams) > MOST_PLACES)
    return [tasks.heading(night), *parts, words.lines(_("**The scores so far**"), places)], buttons


def why(night: Night, number: int, statement: int) -> Screen:
    if number not in range(night.rounds_scored):
        raise PuzzleError(_("The answer stays secret until the round closes."))
    round_ = night.rounds[number]
    parts: list[Part] = [f"### {labels.round_(round_)}"]
    if isinstance(round_.task, Solve):
        prefix = ids.night(night.id, Verb.RIDDLE, number)
        parts += solving.explanation(tasks.telling_of(round_.task), statement, prefix)
    elif isinstance(round_.task, Plan) and not isinstance(round_.task.puzzle, str):
        parts += told_plans.solution(round_.task.puzzle, about.target(round_.problem))
    return Screen(parts, labels.ACCENT)


def _guesses(night: Night, task: Guess) -> Body:
    question = task.question
    made = [
        task.option(m.guesses[night.number]) for m in night.members if night.number in m.guesses
    ]
    text = words.lines(
        f"-# {' '.join(questions.asked(question).task.split())}",
        _("**The answer is {answer}.**", answer=questions.answer(question)),
        questions.why(question).text,
    )
    right = _("Right guesses: {count} of {all}", count=made.count(task.right), all=len(made))
    return [text, pictures.guesses(task, made), f"-# {right}"], []


def _tables(night: Night, task: Play) -> Body:
    scored = _scored(night)
    perfect = sum(points == scoring.FULL for __, points in scored)
    text = words.lines(
        _("Teams with full points: {count} of {all}", count=perfect, all=len(scored)),
        f"💡 {modes.idea(task.hats)}" if task.hats and not task.hats.posed else None,
        f"💡 {_(night.round.notes.idea)}" if task.duel else None,
    )
    return [pictures.points(scored[:MOST_BARS]), text], []


def _plans(night: Night, task: Plan) -> Body:
    problem, scored = night.round.problem, _scored(night)
    entries = [(team, entry) for team in night.teams if (entry := night.work_of(team).entry)]
    entries.sort(key=lambda pair: problem.merit(pair[1].mean, pair[1].worst), reverse=True)
    compared = (
        f"**{labels.team(team)}**: {about.score(problem, entry.mean, entry.worst)}"
        for team, entry in entries[:MOST_PLANS]
    )
    parts: list[Part] = [
        pictures.points(scored[:MOST_BARS]),
        words.lines(f"🎯 {about.target(problem)}", *compared),
    ]
    if not entries:
        parts.append(_("No team entered a plan."))
    elif entries[0][1].plan:
        team, best = entries[0]
        heading = _("The best plan, from {team}:", team=f"**{labels.team(team)}**")
        parts.append(words.lines(heading, tasks.plan(night.round, best.plan, LONGEST_PLAN)))
    if isinstance(task.puzzle, str):
        button_id = plan_ids.plan(task.puzzle, plan_ids.PlanVerb.SOLUTION)
    elif task.key:
        button_id = puzzle_ids.puzzle(puzzle_ids.PuzzleVerb.ASK_SOLVE, task.key)
    else:
        button_id = ids.night(night.id, Verb.WHY, night.number)
    return parts, [Button(_("Solution"), button_id, Style.CHOICE)]


def _answers(night: Night, task: Solve) -> Body:
    telling, scored = tasks.telling_of(task), _scored(night)
    right = [f"**{labels.team(team)}**" for team, points in scored if points]
    who = ngettext(
        "{n} team got it: {teams}.",
        "{n} teams got it: {teams}.",
        len(right),
        teams=words.listed(right),
    )
    text = words.lines(
        telling.question(),
        _("**The answer is {answer}.**", answer=telling.choices()[task.riddle.answer]),
        who if right else _("No team got it this time."),
    )
    why_button = Button(_("Why?"), ids.night(night.id, Verb.WHY, night.number), Style.CHOICE)
    return [text], [why_button]


def _scored(night: Night) -> list[tuple[Team, int]]:
    scored = ((team, scoring.points(night, team, night.number)) for team in night.teams)
    return sorted(scored, key=lambda pair: -pair[1])

"""Whatever a player saw confirmed must be stored exactly once."""

import json
import re
from collections import Counter, defaultdict

from bot.tables import game_record
from bot.tables.table import Phase
from tests.process.soak.contests import ADDED_SECONDS
from tests.process.soak.evidence import GAMES

CONTEST_SECONDS = 60 * 60


def ids_of(players):
    return [player.id for player in players]


def openings(seen):
    opened = Counter(
        (activity.channel_id, activity.host_id)
        for activity in seen.activities
        if activity.host_id and not getattr(activity, "parent", None)
    )
    for key, (_, interaction) in seen.run.hosts.items():
        press = seen.fake.presses.get(interaction.payload["id"])
        if press and press.was_shown:
            yield from seen.expect(press, "openings", opened[key] == 1)
        elif opened[key] > 1:
            yield f"Opened twice: {key}"


def moves(seen):
    tables = seen.stored["table"]
    made = Counter(
        (table.id, move.round, table.seats[move.seat].player.id, move.move)
        for table in tables.values()
        for move in table.moves
        if not move.by_bot
    )
    for press, table_id, turn in seen.fake.matching(r"table:(\d+):(?:move|peek):(\d+):.+"):
        if press.was_shown or press.said("That is saved"):
            move = (table_id, turn, press.user_id, press.what.split(":", 4)[4])
            is_a_chat = press.interaction.place.by_user
            yield from seen.expect(press, "moves" + " in group DMs" * is_a_chat, made[move] == 1)
    turns = Counter(move[:3] for move in made.elements())
    yield from (f"Moved twice: {turn}" for turn, times in turns.items() if times > 1)


def endings(seen):
    for table in seen.stored["table"].values():
        if table.phase is Phase.FINISHED:
            game_record.verify(game_record.export(table), GAMES)
            seen.figures["Games finished and verified"] += 1
            seen.figures[f"Games of {table.game.name}"] += 1
        elif not table.parent:
            yield f"Not played to its end: {table.id}, {table.closure}"


def tournaments(seen):
    stored = seen.stored["tournament"]
    for press, id_ in seen.fake.matching(r"tournament:(\d+):join"):
        if press.was_shown:
            entrants = ids_of(stored[id_].entrants)
            yield from seen.expect(press, "sign-ups", entrants.count(press.user_id) == 1)
    for press, id_ in seen.fake.matching(r"tournament:(\d+):withdraw"):
        if press.said("You have withdrawn|The tournament is over|You're playing"):
            seeding = stored[id_].seeding_of(press.user_id)
            yield from seen.expect(press, "withdrawals", stored[id_].withdrawn.count(seeding) == 1)
    seen.figures["Tournaments"] += len(stored)
    yield from (f"Unfinished: {id_}" for id_, event in stored.items() if not event.is_finished)


def contests(seen):
    stored, matching = seen.stored["contest"], seen.fake.matching
    for press, id_, name in matching(r"contest:(\d+):named:(.+)"):
        if press.was_shown:
            founders = [team.members[0].id for team in stored[id_].teams if team.name == name]
            yield from seen.expect(press, "sign-ups", founders == [press.user_id])
    admissions = [*matching(r"contest:(\d+):admit:\d+")]
    for id_, contest in stored.items():
        sent = [press for press, to in admissions if to == id_]
        admitted = sum(len(team.members) - 1 for team in contest.teams)
        yield from _counted(seen, "sign-ups", sent, lambda p: p.was_shown, admitted)
    for press, id_ in matching(r"contest:(\d+):withdraw"):
        # Their captain then tries to let them in, from a panel that is out of date.
        if press.said("no longer asking"):
            yield from seen.expect(press, "withdrawals", not stored[id_].team_of(press.user_id))
    confirmed = Counter()
    for press, id_ in matching(r"plan:(\d+):typed:.+"):
        if press.said(r"Entered\."):
            team = stored[id_].team_of(press.user_id)
            confirmed[id_, team and team.number] += 1
            is_counted = team is not None and team.entered >= confirmed[id_, team.number]
            yield from seen.expect(press, "contest entries", is_counted)
    additions = [*matching(r"contest:(\d+):time:\d+")]
    for id_, contest in stored.items():
        sent = [press for press, to in additions if to == id_]
        added = (contest.length - CONTEST_SECONDS) // ADDED_SECONDS
        yield from _counted(seen, "additions of time", sent, lambda p: p.was_shown, added)
    seen.figures["Contests"] += len(stored)


def nights(seen):
    stored, matching = seen.stored["night"], seen.fake.matching
    for press, id_ in matching(r"night:(\d+):join"):
        if press.said("You're in"):
            members = ids_of(member.player for member in stored[id_].members)
            yield from seen.expect(press, "sign-ups", members.count(press.user_id) == 1)
    for press, id_, number, choice in matching(r"night:(\d+):guess:(\d+):(\d+)"):
        if press.said("Your guess is"):
            guess = stored[id_].member(press.user_id).guesses.get(number)
            yield from seen.expect(press, "answers in nights", guess == choice)
    for press, id_, number, choice in matching(r"night:(\d+):riddle:(\d+):answer:(\d+)"):
        if press.said("Your team's answer is"):
            work = stored[id_].require_team(press.user_id).work[number]
            yield from seen.expect(press, "answers in nights", work.choice == choice)
    plans = defaultdict(list)
    for press, id_, number in matching(r"plan:night\.(\d+)\.(\d+):typed:.+"):
        plans[id_, stored[id_].member(press.user_id).team, number].append(press)
    for (id_, team, number), sent in plans.items():
        tries = stored[id_].teams[team].work[number].tries
        yield from _counted(seen, "answers in nights", sent, lambda p: p.said("so far"), tries)
    seen.figures["Nights"] += len(stored)


def races(seen):
    stored = seen.stored["race"]
    for press, id_, number, choice in seen.fake.matching(r"race:(\d+):(\d+):answer:(\d+)"):
        # A late answer also gets a panel, so only the next riddle confirms one.
        if press.said(rf"Riddle {number + 2} "):
            racer = stored[id_].racer(press.user_id)
            is_stored = racer and racer.choices[number : number + 1] == (choice,)
            yield from seen.expect(press, "answers in races", is_stored)
    seen.figures["Races"] += len(stored)


def riddles(seen):
    rated = defaultdict(list)
    for id_, rating in seen.store.rows("SELECT table_id, rating FROM ratings"):
        rated[id_].append(round(rating))
    for press, id_ in seen.fake.matching(r"riddle:(\d+):answer:\d+"):
        if shown := press.said(r"Rating \*\*(\d+)"):
            yield from seen.expect(press, "answers to riddles", rated[id_] == [int(shown[1])])


def dailies(seen):
    rows = seen.store.rows("SELECT user_id, day, record FROM dailies")
    answers = {(user_id, day): json.loads(record)["answers"] for user_id, day, record in rows}
    first = {}
    for press, day, number in seen.fake.matching(r"daily:(\d+):answer:(\d+):.+"):
        # A second try at a question gets a panel too, but the first stands.
        tried = first.setdefault((press.user_id, day, number), [])
        tried.append(press.what.split(":", 4)[4])
        if press.was_shown:
            given = answers.get((press.user_id, day), [])[number : number + 1]
            yield from seen.expect(press, "daily answers", given and given[0]["choice"] in tried)


def puzzles(seen):
    rows = seen.store.rows("SELECT user_id, version FROM puzzles")
    planners = seen.store.rows("SELECT user_id FROM entries WHERE board = 'open'")
    for (press,) in seen.fake.matching("build:publish"):
        if press.said("Published!"):
            own = [version for user_id, version in rows if user_id == press.user_id]
            yield from seen.expect(press, "puzzles and their plans", own == [1])
    for (press,) in seen.fake.matching(r"plan:p\..+:typed:.+"):
        if press.said("%"):
            is_stored = planners.count((press.user_id,)) == 1
            yield from seen.expect(press, "puzzles and their plans", is_stored)


def challenges(seen):
    entrants = seen.store.rows("SELECT user_id FROM entries WHERE board = 'open'")
    for (press,) in seen.fake.matching(r"plan:week\.\d+:typed:.+"):
        if press.said("%"):
            is_stored = entrants.count((press.user_id,)) == 1
            yield from seen.expect(press, "entries for the challenge", is_stored)


def programmes(seen):
    """A form that got no reply is sent again, so its question may be there twice."""
    stored = str(seen.store.rows("SELECT * FROM programmes"))
    for press in seen.fake.presses.values():
        if (asked := re.search(r"How old is p\d+\?", press.what)) and press.was_shown:
            yield from seen.expect(press, "questions of a host's own", asked[0] in stored)


def _counted(seen, figure, sent, is_confirmed, stored):
    """For presses that add up. One that got no reply may have counted too."""
    confirmed = [*filter(is_confirmed, sent)]
    seen.figures[f"Confirmed {figure}"] += len(confirmed)
    if not len(confirmed) <= stored <= len(sent):
        yield f"{figure}: {len(sent)} sent, {len(confirmed)} confirmed and {stored} stored"

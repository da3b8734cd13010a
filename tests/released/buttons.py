"""Presses a button by its id alone, and finds one id of each shape that the bot sends."""

import re
from itertools import product

from tests.messages import MENU
from tests.process.crowd import is_shown
from tests.released.database import restart_on

CHANNEL_MENU = 8
COMMANDS = (
    "help", "daily", "leaderboard", "profile", "replay", "games", "settings", "privacy",
    "dice sets", "strategy ladder", "nights", "puzzle list", "strategy challenge",
)  # fmt: skip
TYPED = {"plan": "black", "contest": "Newcomers", "setting": "Lisbon"}
"""What goes into a form, by the first field of its id."""


async def press(club, person, control):
    """Returns what the press did, and the message that answered it."""
    on, before = await person.run("privacy" if control["private"] else "leaderboard"), club.stored
    result = await person.send_control(control["data"], on)
    form = result.modal and result.modal["custom_id"]
    answer = (
        await person.send(result, TYPED.get(form.split(":")[0], "Text"))
        if form
        else person.answer(result)
    )
    effect = {"form": form, "shows": is_shown(answer), "changes": club.stored != before}
    return effect, answer


async def sample(club, people, file, folder):
    """Each is pressed on a fresh copy of the database, by whichever of two players it suits."""
    ids = {str(id_) for (id_,) in club.rows("SELECT id FROM subjects")}
    waiting = [control for message in club.public for control in _controls(club, message)]
    for person, command in [
        (people[1], "daily"),
        (people[2], "daily"),
        *product(people[:1], COMMANDS),
    ]:
        await restart_on(club, file, folder, down_for=0)
        waiting += _controls(club, await person.run(command))
    found, tried = {}, set()
    while waiting:
        control = waiting.pop(0)
        text = ":".join([control["data"]["custom_id"], *control["data"].get("values", [])])
        activity = re.match(r"(?:table|contest|tournament|plan|open|replay|race|night):(\d+)", text)
        key = (activity and activity[1], shape := _shape(text))
        if key in tried or (activity and activity[1] not in ids) or _is_settled(found.get(shape)):
            continue
        tried.add(key)
        for person in people[:3]:
            await restart_on(club, file, folder, down_for=0)
            effect, answer = await press(club, person, control)
            entry = {"control": control, "by": person.actor.name, "effect": effect}
            found[shape] = max(found.get(shape, entry), entry, key=_worth)
            waiting += _controls(club, answer) if answer else []
            if _is_settled(entry):
                break
    return [
        found[shape] for shape in sorted(found) if shape[2:3] != ("answer",) or shape[3:] < ("10",)
    ]


def _is_settled(entry):
    return entry and entry["effect"]["changes"]


def _worth(entry):
    return entry["effect"]["changes"], entry["effect"]["shows"]


def _shape(text):
    """Its verbs, and the lengths of plans that are tapped, which lead to the last verb."""
    fields = text.split(":")
    if fields[0] == "plan":
        return ("plan", str(fields[1].isdigit()), fields[2], str(len("".join(fields[3:]))))
    if fields[0] in ("ladder", "set", "setting"):
        return (*fields[: 1 + (fields[0] == "setting")], str(len(fields)))
    return tuple(re.sub(r"^\d+$", "0", field) for field in fields[: 3 + ("look" in fields)])


def _controls(club, message):
    controls = [{"custom_id": id_, "component_type": 2} for id_ in message.buttons.values()]
    for menu in [*message.of_type(MENU), *message.of_type(CHANNEL_MENU)]:
        values = [option["value"] for option in menu.get("options", [])] or [str(club.channel.id)]
        controls += [
            {"custom_id": menu["custom_id"], "component_type": menu["type"], "values": [value]}
            for value in values
        ]
    return [{"data": data, "private": message.private} for data in controls]

"""Each activity must have one board, which matches the store, and leave little else behind."""

from collections import Counter

from bot.delivery import layout
from bot.screens.pictures.canvas import Detail, at_most
from bot.tables.activity import Closure
from tests import reference_page
from tests.process.fake_discord import Message


def boards(seen):
    registry = reference_page.unstarted_bot().registry
    # Any others have failed the run already, as stuck.
    settled = """SELECT id, message_id FROM subjects JOIN boards ON subject_id = id
                 WHERE is_open = 0 AND shown = wanted"""
    message_ids = dict(seen.store.rows(settled))
    for activity in seen.activities:
        content = registry.content_of(activity)
        if activity.id not in message_ids or content.closure is Closure.CHANNEL_GONE:
            continue
        view, _ = layout.to_view(at_most(Detail.NONE, content.draw), pictures=False)
        wanted = Message(0, None, components=view.to_components())
        shown = seen.fake.channels[activity.channel_id].get(message_ids[activity.id])
        if not shown or (shown.text, shown.buttons) != (wanted.text, wanted.buttons):
            yield f"{activity.id} shows {shown and shown.text!r}, and not {wanted.text!r}"


def spares(seen):
    """In a group DM, a board that no token can edit is posted again, and the old one must stay."""
    known = {id_ for (id_,) in seen.store.rows("SELECT message_id FROM boards")}
    seen.figures["Spare boards in servers"] += 0
    for message in _messages(seen):
        is_a_board = message.buttons and message.id not in known
        if is_a_board and message.place.by_user:
            seen.figures["Old boards in group DMs"] += "Rules" in message.buttons
        elif is_a_board:
            seen.figures["Spare boards in servers"] += 1
            yield f"In {message.place.channel}: {message.text[:200]!r}"
    names = Counter(thread.name for thread in seen.fake.threads.values())
    seen.figures.update({"Threads": len(names), "Spare threads": names.total() - len(names)})


def pings(seen):
    """A token's message takes no nonce, so one that arrives after the search for it is left."""
    left = [m for m in _messages(seen) if "<@" in m.content and "has closed" not in m.content]
    in_chats = sum(message.place.by_user for message in left)
    seen.figures["Pings left in group DMs"] += in_chats
    seen.figures["Pings left in servers"] += len(left) - in_chats
    if len(left) - in_chats > 3 + seen.figures["Pings"] / 20:
        yield f"{len(left) - in_chats} of {seen.figures['Pings']} were left behind"


def _messages(seen):
    return [message for channel in seen.fake.channels.values() for message in channel.values()]

"""Stores the bot's own posts, and makes the first of them: its welcome."""

from bot.delivery.server_actions import ServerActions
from bot.features.announcements.rules import WELCOME, Post
from bot.store.database import Transaction
from bot.tables import random_ids
from bot.tables.activity import Closure
from bot.tables.repository import Repository
from bot.tables.scheduler import Due

NEW_FOR_SECONDS = 24 * 60 * 60


class Posts(Repository[Post]):
    kind = "post"
    activity_type = Post

    async def on_deadline(self, due: Due) -> None:
        """A post has none."""

    async def close(self, tx: Transaction, activity: Post, why: Closure) -> None:
        """A post is never open."""

    def own_part(self, activity: Post, user_id: int) -> dict[str, object]:
        entry = next(entry for entry in activity.entries if entry.player.id == user_id)
        return {"topic": activity.topic, "place": entry.rank, "score": entry.score}


async def welcome(posts: Posts, actions: ServerActions, tx: Transaction, server_id: int) -> None:
    """A server may be new only to the database, as when a host starts again with an empty one."""
    joined_at = actions.joined_at(server_id)
    is_new = joined_at is not None and posts.unit_of_work.clock() < joined_at + NEW_FOR_SECONDS
    if is_new and (channel_id := actions.channel_to_greet_in(server_id)):
        post = Post(random_ids.new_id(), server_id, channel_id, WELCOME, 0, ())
        await posts.save(tx, post, None)

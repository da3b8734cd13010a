"""Text channels and threads, as Discord describes them."""

from dataclasses import dataclass, field

APPLICATION, SERVER, CHANNEL = 1000, 2000, 3000
PRIVATE_THREAD = 12


def text_channel(server_id, channel_id):
    return {
        "id": str(channel_id), "guild_id": str(server_id), "type": 0, "name": "games",
        "position": 0, "permission_overwrites": [],
    }  # fmt: skip


@dataclass
class Thread:
    id: int
    server: int
    parent: int
    name: str
    type: int = PRIVATE_THREAD
    invitable: bool = True
    archived: bool = False
    locked: bool = False
    members: set = field(default_factory=set)
    """The ids of those whom the bot has added."""

    def as_json(self):
        metadata = {
            "archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440,
            "archive_timestamp": "2026-01-01T00:00:00+00:00", "invitable": self.invitable,
        }  # fmt: skip
        return {
            "id": str(self.id), "guild_id": str(self.server), "parent_id": str(self.parent),
            "owner_id": str(APPLICATION), "name": self.name, "type": self.type,
            "message_count": 0, "member_count": len(self.members) + 1, "thread_metadata": metadata,
        }  # fmt: skip

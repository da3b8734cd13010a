"""Says which of Discord's shards this process serves."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    ids: tuple[int, ...] | None = None
    """Without ids, the process serves every shard."""
    count: int | None = None
    """Without a count, Discord chooses one."""

    def serve(self, server_id: int) -> bool:
        """DMs go to shard 0. bot/tables/places.py explains the negative ids."""
        discord_id = server_id if server_id >= 0 else -server_id // 2 * (server_id % 2)
        return self.ids is None or (discord_id >> 22) % (self.count or 1) in self.ids

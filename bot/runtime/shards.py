"""Which of Discord's shards this process serves."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    ids: tuple[int, ...] | None = None
    """None is all of them."""
    count: int | None = None
    """None lets Discord choose."""

    def serve(self, server_id: int) -> bool:
        """DMs, whose server is 0, go to shard 0."""
        return self.ids is None or (server_id >> 22) % (self.count or 1) in self.ids

"""Remembers the pictures that messages have, so that an edit need not upload one again."""

import hashlib
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import discord
import yarl

from bot.screens.parts import Picture

MOST_MESSAGES = 4096


@dataclass(frozen=True)
class Kept:
    """An edit names each attachment that is to stay. discord.py needs only `to_dict` of one."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, object]:
        return {"id": self.id, "filename": self.filename}


_by_message = OrderedDict[int, dict[str, Kept]]()


def name_of(picture: Picture) -> str:
    digest = hashlib.sha256(picture.image).hexdigest()[:16]
    return f"picture-{digest}.{'gif' if picture.is_animated else 'png'}"


def take(message_id: int | None) -> dict[str, Kept]:
    """They are forgotten until the edit is answered, since it may get through unseen."""
    return _by_message.pop(message_id or 0, {})


def note(answer: object) -> None:
    """`answer` is whatever discord.py returned for a message that was sent or edited."""
    message = answer.resource if isinstance(answer, discord.InteractionCallbackResponse) else answer
    if isinstance(message, discord.Message) and (kept := [*_pictures(message.components)]):
        _by_message[message.id] = {each.filename: each for each in kept}
        if len(_by_message) > MOST_MESSAGES:
            _by_message.popitem(last=False)


def _pictures(components: Iterable[discord.Component]) -> Iterator[Kept]:
    """Discord lists a picture's attachment in its component, and not with the message's."""
    for component in components:
        if isinstance(component, discord.Container):
            yield from _pictures(component.children)
        elif isinstance(component, discord.MediaGalleryComponent):
            for media in (item.media for item in component.items):
                if media.attachment_id:
                    yield Kept(media.attachment_id, yarl.URL(media.url).name)

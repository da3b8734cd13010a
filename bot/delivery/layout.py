"""Turns a screen into Discord's components and files."""

import io
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from textwrap import shorten
from typing import Any, TypeVar

import discord
from discord import ui

from bot.delivery import attachments
from bot.delivery.attachments import Kept
from bot.delivery.failures import Failure, classify
from bot.screens import user_text
from bot.screens.parts import (
    LONGEST_ALT_TEXT,
    LONGEST_LABEL,
    MENU_SIZE,
    Button,
    ChannelMenu,
    Divider,
    Download,
    Form,
    Menu,
    Offer,
    Part,
    PeopleMenu,
    Picture,
    Row,
    Screen,
    Style,
)
from puzzles.language import _

T = TypeVar("T")
Item = ui.Item[ui.LayoutView]

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.CHOICE: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}
_TEXT_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]


async def send(
    method: Callable[..., Awaitable[T]],
    screen: Screen,
    *,
    pictures: bool,
    files_as: str = "files",
    kept: Mapping[str, Kept] = {},
    **more: object,
) -> T:
    """Call one of discord.py's send methods.

    If Discord objects to the players' text or to uploads, go again without those.
    """
    wording = user_text.in_full
    while True:
        view, files = to_view(screen, pictures=pictures, wording=wording)
        named = [kept.get(file.filename, file) for file in files]
        # An edit ignores the client's own setting for mentions, so every message states it.
        mentions = discord.AllowedMentions.none()
        try:
            answer = await method(view=view, allowed_mentions=mentions, **{files_as: named}, **more)
        except discord.HTTPException as error:
            if classify(error) is Failure.OUR_BUG and named != files:
                # A picture that was thought to be there is gone.
                kept = {}
            elif classify(error) is Failure.BLOCKED and wording is user_text.in_full:
                wording = user_text.hidden
            elif classify(error) is Failure.NO_UPLOADS and files:
                screen = _without_uploads(screen)
            else:
                raise
        else:
            attachments.note(answer)
            return answer


async def edit(
    method: Callable[..., Awaitable[T]], screen: Screen, message_id: int | None, *, pictures: bool
) -> T:
    kept = attachments.take(message_id)
    return await send(method, screen, pictures=pictures, files_as="attachments", kept=kept)


def to_view(
    screen: Screen, *, pictures: bool, wording: Callable[[str], str] = user_text.in_full
) -> tuple[ui.LayoutView, list[discord.File]]:
    """A view and its files can be used once, since sending closes the files."""
    files: list[discord.File] = []
    parts = [
        part for part in screen.parts if not isinstance(part, Picture) or (pictures and part.image)
    ]
    items = [_item(part, files, wording) for part in parts]
    if screen.accent:
        items = [ui.Container(*items, accent_colour=discord.Colour.from_str(screen.accent))]
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    # discord.py does not keep a stopped view. Presses are routed by their ids alone.
    view.stop()
    return view, [*{file.filename: file for file in files}.values()]


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title[:45], custom_id=form.id)
    for number, box in enumerate(form.boxes):
        typed = ui.TextInput[ui.Modal](
            custom_id=f"text{number or ''}",
            style=discord.TextStyle.paragraph if box.many_lines else discord.TextStyle.short,
            placeholder=box.example,
            default=box.text[: box.longest] or None,
            max_length=box.longest,
            required=box.is_needed,
        )
        modal.add_item(ui.Label(text=box.label, component=typed))
    if form.note:
        modal.add_item(ui.TextDisplay(form.note))
    # Kept in memory, a form would be lost in a restart along with what was typed in it.
    modal.stop()
    return modal


def _without_uploads(screen: Screen) -> Screen:
    note = _("Discord has limited uploads in this server, so I can't send the file here.")
    kept = (part for part in screen.parts if not isinstance(part, Picture))
    parts = [note if isinstance(part, Download) else part for part in kept]
    return replace(screen, parts=parts)


def _item(part: Part, files: list[discord.File], wording: Callable[[str], str]) -> Item:
    match part:
        case str():
            return ui.TextDisplay(wording(part))
        case Divider():
            return ui.Separator()
        case Offer(text, button):
            return ui.Section(wording(text), accessory=_button(button, wording))
        case Picture(image, alt):
            name = attachments.name_of(part)
            files.append(discord.File(io.BytesIO(image), name))
            return ui.MediaGallery(
                discord.MediaGalleryItem(
                    f"attachment://{name}", description=wording(alt)[:LONGEST_ALT_TEXT]
                )
            )
        case Download(name, content):
            files.append(discord.File(io.BytesIO(content), name))
            return ui.File(files[-1])
        case Menu():
            return ui.ActionRow(_menu(part, wording))
        case ChannelMenu():
            return ui.ActionRow(_channel_menu(part))
        case PeopleMenu(id_, prompt, most):
            return ui.ActionRow(ui.UserSelect(custom_id=id_, placeholder=prompt, max_values=most))
        case Row(buttons):
            return ui.ActionRow(*(_button(button, wording) for button in buttons))


def _button(button: Button, wording: Callable[[str], str]) -> Item:
    return ui.Button(
        label=wording(button.label),
        custom_id=button.id,
        style=_STYLES[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _menu(menu: Menu, wording: Callable[[str], str]) -> Item:
    options = [
        discord.SelectOption(
            label=wording(label),
            value=value,
            description=shorten(
                wording(menu.notes_by_value.get(value, "")), LONGEST_LABEL, placeholder="…"
            )
            or None,
            default=value in menu.chosen,
        )
        for value, label in menu.labels_by_value.items()
    ]
    size: dict[str, Any] = {"min_values": 0, "max_values": len(options)} if menu.many else {}
    return ui.Select(custom_id=menu.id, placeholder=menu.prompt, options=options, **size)


def _channel_menu(menu: ChannelMenu) -> Item:
    return ui.ChannelSelect(
        custom_id=menu.id,
        placeholder=menu.prompt,
        channel_types=[*_TEXT_CHANNELS, *[discord.ChannelType.forum] * menu.many],
        default_values=[discord.Object(channel_id) for channel_id in menu.chosen],
        min_values=0,
        max_values=MENU_SIZE if menu.many else 1,
    )

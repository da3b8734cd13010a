"""A screen as Discord's components and files."""

import io
from typing import Any

import discord
from discord import ui

from bot.screens.parts import Divider, Download, Form, Menu, Part, Picture, Row, Screen, Style

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.CHOICE: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
}


def to_send(screen: Screen, *, pictures: bool) -> dict[str, Any]:
    """Arguments for discord.py's send methods. They can be used once: sending closes the files."""
    files: list[discord.File] = []
    parts = [part for part in screen.parts if pictures or not isinstance(part, Picture)]
    items = [_item(part, files) for part in parts]
    if screen.accent:
        items = [ui.Container(*items, accent_colour=discord.Colour.from_str(screen.accent))]
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    # discord.py does not keep a stopped view. Presses are routed by their ids alone.
    view.stop()
    # An edit ignores the client's own setting for mentions, so every message states it.
    return {"view": view, "files": files, "allowed_mentions": discord.AllowedMentions.none()}


def to_edit(screen: Screen, *, pictures: bool) -> dict[str, Any]:
    arguments = to_send(screen, pictures=pictures)
    arguments["attachments"] = arguments.pop("files")
    return arguments


def to_modal(form: Form) -> ui.Modal:
    box = ui.TextInput[ui.Modal](
        custom_id="text",
        style=discord.TextStyle.paragraph if form.many_lines else discord.TextStyle.short,
        placeholder=form.example,
        default=form.text[: form.longest] or None,
        max_length=form.longest,
    )
    modal = ui.Modal(title=form.title[:45], custom_id=form.id)
    modal.add_item(ui.Label(text=form.label, component=box))
    # Kept in memory, a form would be lost in a restart along with what was typed in it.
    modal.stop()
    return modal


def _item(part: Part, files: list[discord.File]) -> ui.Item[ui.LayoutView]:
    match part:
        case str():
            return ui.TextDisplay(part)
        case Divider():
            return ui.Separator()
        case Picture(png, alt):
            files.append(discord.File(io.BytesIO(png), f"picture-{len(files) + 1}.png"))
            return ui.MediaGallery(discord.MediaGalleryItem(files[-1], description=alt))
        case Download(name, content):
            files.append(discord.File(io.BytesIO(content), name))
            return ui.File(files[-1])
        case Menu(menu_id, prompt, labels):
            options = [discord.SelectOption(label=labels[value], value=value) for value in labels]
            return ui.ActionRow(ui.Select(custom_id=menu_id, placeholder=prompt, options=options))
        case Row(buttons):
            row = ui.ActionRow[ui.LayoutView]()
            for button in buttons:
                row.add_item(
                    ui.Button(
                        label=button.label,
                        custom_id=button.id,
                        style=_STYLES[button.style],
                        emoji=button.emoji,
                        disabled=button.disabled,
                    )
                )
            return row

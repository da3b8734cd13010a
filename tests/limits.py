"""Discord's limits on one message, and on a form."""

from bot.delivery import layout
from bot.screens.parts import Picture
from tests.messages import walk


def assert_within_limits(screen, to_view=layout.to_view):
    view = to_view(screen, pictures=True)[0]
    components = list(walk(view.to_components()))
    ids = [component["custom_id"] for component in components if "custom_id" in component]
    assert len(components) <= 40
    assert view.content_length() <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(len(component.get("label", "")) <= 80 for component in components)
    assert all(len(component.get("placeholder", "")) <= 150 for component in components)
    options = [component.get("options", []) for component in components]
    assert all(len(menu) <= 25 and all(len(o["label"]) <= 100 for o in menu) for menu in options)
    assert all(0 < len(part.alt) <= 1024 for part in screen.parts if isinstance(part, Picture))
    return components


def assert_form_within_limits(form):
    assert len(form.label) <= 45, form.label
    assert len(form.example) <= 100, form.example

"""Reads a message's components as a player would."""

BUTTON, MENU, TEXT, GALLERY, CONTAINER = 2, 3, 10, 12, 17


def walk(components):
    for component in components:
        yield component
        beside = [component["accessory"]] if "accessory" in component else []
        yield from walk([*component.get("components", []), *beside])


class Readable:
    """Mixed into anything that has `content` and `components`."""

    def of_type(self, kind):
        return [component for component in walk(self.components) if component["type"] == kind]

    @property
    def text(self):
        texts = [self.content, *(component["content"] for component in self.of_type(TEXT))]
        return "\n".join(filter(None, texts))

    @property
    def buttons(self):
        """The id of each button that can be pressed, by its label."""
        return {b["label"]: b["custom_id"] for b in self.of_type(BUTTON) if not b.get("disabled")}

    @property
    def options(self):
        return [option["value"] for menu in self.of_type(MENU) for option in menu["options"]]

    def menu(self, prompt):
        return next(m["custom_id"] for m in self.of_type(MENU) if m.get("placeholder") == prompt)

    def option(self, words):
        """The value of the option whose label has these words."""
        options = [option for menu in self.of_type(MENU) for option in menu["options"]]
        return next(option["value"] for option in options if words in option["label"])

    @property
    def alt(self):
        items = [item for gallery in self.of_type(GALLERY) for item in gallery["items"]]
        return " ".join(item["description"] for item in items)

"""Reading a page's links and forms as a browser would."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    action: str
    method: str
    # The attributes of each input, select and textarea; a select also has its "options".
    controls: list[dict] = field(default_factory=list)
    buttons: list[dict] = field(default_factory=list)

    def untouched(self):
        """The names and values that are sent if nothing is typed or ticked."""
        return [
            (control["name"], control.get("value", "on" if "checked" in control else ""))
            for control in self.controls
            if control.get("type") not in ("checkbox", "radio", "file") or "checked" in control
        ]

    def offered(self, name):
        """The values of the boxes or options of this name."""
        named = (control for control in self.controls if control["name"] == name)
        return [value for each in named for value in each.get("options", [each.get("value", "")])]

    def press(self, button, **entered):
        """The address and fields that this button sends. A list enters several values."""
        fields = [(name, value) for name, value in self.untouched() if name not in entered]
        for name, values in entered.items():
            fields += [(name, v) for v in (values if isinstance(values, list) else [values])]
        if button.get("name"):
            fields.append((button["name"], button.get("value", "")))
        return button.get("formaction", self.action), fields


class Page(HTMLParser):
    def __init__(self, text, path=""):
        super().__init__()
        self.path = path
        self.forms, self.links, self.ids = [], [], {}
        self._form = self._open = None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        if "id" in attributes:
            self.ids[attributes["id"]] = attributes
        if tag == "a" and "href" in attributes:
            self.links.append(attributes["href"])
        elif tag == "form":
            method = attributes.get("method", "get").upper()
            self._form = Form(attributes.get("action") or self.path, method)
            self.forms.append(self._form)
        elif self._form and "disabled" not in attributes:
            self._add(tag, attributes)

    def _add(self, tag, attributes):
        if tag == "button" and attributes.get("type", "submit") == "submit":
            self._form.buttons.append(attributes)
        elif tag in ("input", "select", "textarea") and attributes.get("name"):
            self._form.controls.append(attributes | {"tag": tag})
            self._open = None if tag == "input" else self._form.controls[-1]
        elif tag == "option" and self._open:
            value = attributes.get("value", "")
            self._open.setdefault("options", []).append(value)
            if "selected" in attributes or "value" not in self._open:
                self._open["value"] = value

    def handle_data(self, data):
        if self._open and self._open["tag"] == "textarea":
            self._open["value"] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag in ("select", "textarea"):
            self._open = None

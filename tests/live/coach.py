"""Playing a match on a `Phone`, with nothing but the buttons that its page shows."""

from dataclasses import dataclass

# How often, in a drive, each sheet is opened and each button pressed.
SHEETS = {"forms/touchdown/": 3, "forms/injury/": 2, "forms/feat/": 2}
BUTTONS = {"steps/end_half/": 2, "steps/set_markers/": 2, "steps/spend_reroll/": 0.5}
# Buttons, by name or value, that are refused unless the right player is picked.
NOT_FOR_ANYBODY = {"their_turn", "regenerated"}


@dataclass
class Tap:
    action: str
    fields: list[tuple[str, str]]

    @property
    def key(self):
        """The same tap can be sent again: this is why it counts once."""
        return dict(self.fields)["key"]


class Coach:
    """`while tap := coach.next_tap(): coach.send(tap)` plays the match and confirms it."""

    def __init__(self, phone, path, random):
        self.phone, self.path, self.random = phone, path, random
        self.open()

    def open(self):
        reply = self.phone.get(self.path)
        assert reply.status == 200, reply.text
        return self._show(reply)

    def poll(self):
        address = f"{self.path}poll/?revision={self.revision}&have={self.have}"
        return self._show(self.phone.get(address, htmx=True))

    def send(self, tap):
        """200 if taken, 422 if refused, 409 if the other phone has just entered its like."""
        return self._show(
            self.phone.post(tap.action, [*tap.fields, ("have", self.have)], htmx=True)
        )

    def next_tap(self):
        """None once this coach has nothing left to do."""
        following = self.page.ids.get("next")
        if following is None:
            return None
        if "href" in following:
            # Once the result is confirmed, the link leads off the match, to the team's chores.
            return self._in_a_drive() if "forms/" in following["href"] else None
        form = next(form for form in self.page.forms if following in form.buttons)
        # At the start: if the ground is closed or in use, do not wait for it.
        return Tap(*form.press(following, venue=form.offered("venue")))

    def _show(self, reply):
        if reply.status != 204 and (now := reply.page.ids.get("now")):
            self.page, self.status = reply.page, now["data-status"]
            self.revision, self.have = int(now["data-revision"]), int(now["data-have"])
        return reply

    def _in_a_drive(self):
        choices = [
            (link, weight)
            for link in self.page.links
            for part, weight in SHEETS.items()
            if part in link and "amends" not in link
        ] + [
            (Tap(*form.press(button)), weight)
            for form in self.page.forms
            for button in form.buttons
            for part, weight in BUTTONS.items()
            if part in button.get("formaction", "")
        ]
        (choice,) = self.random.choices(*zip(*choices, strict=True))
        return choice if isinstance(choice, Tap) else self._fill_in(choice) or self._in_a_drive()

    def _fill_in(self, link):
        """None if the sheet has nothing to press, as when no turn is left to score in."""
        reply = self.phone.get(link, htmx=True)
        assert reply.status == 200, reply.text
        (form,) = reply.page.forms
        buttons = [each for each in form.buttons if not NOT_FOR_ANYBODY & {*each.values()}]
        picked = {
            name: self.random.choice(values)
            for name in ("victim", "scorer")
            if (values := form.offered(name))
        }
        return Tap(*form.press(self.random.choice(buttons[:3]), **picked)) if buttons else None

from league.core.rules.translation import gettext, ngettext


class Refusal(Exception):
    """Something that a user asked for cannot be done. The message tells them what to do instead.

    An action runs in its league's language, and its refusal is for one reader. So the message is
    given in English, with values for its placeholders, and is translated when it is shown.
    """

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values

    def __str__(self) -> str:
        text = gettext(str(self.message))
        return text % self.values if self.values else text


class CountedRefusal(Refusal):
    """A refusal whose wording follows a number, which it has as `%(count)s`."""

    def __init__(self, one: str, many: str, count: int, /, **values: object) -> None:
        super().__init__(one, count=count, **values)
        self.many, self.count = many, count

    def __str__(self) -> str:
        return ngettext(self.message, self.many, self.count) % self.values


def refuse_without(reason: str) -> None:
    if not reason.strip():
        raise Refusal("Give a reason that the league can read.")

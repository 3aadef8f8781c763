class Refusal(Exception):
    """Something that a user asked for cannot be done. The message tells them what to do instead."""


def refuse_without(reason: str) -> None:
    if not reason.strip():
        raise Refusal("Give a reason that the league can read.")

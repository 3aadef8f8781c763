class Refusal(Exception):
    """Something that a user asked for cannot be done. The message tells them what to do instead."""

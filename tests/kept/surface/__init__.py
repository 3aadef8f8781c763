"""What a release offers to programs: `python -m tests.kept.surface` writes it to VERSION.json.

A surface has sections, a section has names, and a name has a list of parts. A later release may
add names and parts, except for a part that begins with "needs", which old callers would not give.
"""

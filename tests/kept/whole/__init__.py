"""The leagues that a release keeps. Between them they store every effect, step and kind of row."""

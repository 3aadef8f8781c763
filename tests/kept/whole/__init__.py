"""A league with every effect and step: `python -m tests.kept.whole` keeps it in VERSION-whole."""

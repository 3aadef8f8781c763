"""Leagues and matches played by script: the demo, and `replay`."""

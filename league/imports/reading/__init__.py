"""Files to plain values. Nothing here knows of Django or of a league's data."""

"""Playing a match on a phone with no signal, and bringing the league up to date afterwards."""

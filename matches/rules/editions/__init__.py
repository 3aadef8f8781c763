"""Where the editions differ in a match: a package for each, under its name in a rulebook."""

"""Tables as files, the JSON API and calendar feeds."""

from league.config.formats.en.formats import *  # noqa: F403

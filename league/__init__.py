from league.config.moved import keep_old_paths

keep_old_paths()

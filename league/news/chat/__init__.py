"""Posts to the club's Discord or Slack, read off the causes so that no action waits for one."""

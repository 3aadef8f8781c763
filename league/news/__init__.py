"""What has lately happened in a league."""

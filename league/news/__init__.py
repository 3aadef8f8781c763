"""What has lately happened in a league, its announcements, and its posts to the club's chat."""

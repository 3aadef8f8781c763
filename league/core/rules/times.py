from datetime import date, datetime, time, timedelta, tzinfo

# The least that parts two times in either database.
A_MOMENT = timedelta(microseconds=1)


def end_of_day(day: date, now: datetime, zone: tzinfo) -> datetime:
    """When a bare date takes effect: the end of that day, or now if it is today."""
    if day == now.astimezone(zone).date():
        return now
    return datetime.combine(day, time(23, 59, 59), zone)

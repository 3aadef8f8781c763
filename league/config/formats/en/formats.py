"""How pages write dates, as in `{{ day|date:"WEEKDAY_FORMAT" }}`."""

DATE_FORMAT = "j M Y"
DATETIME_FORMAT = "j M Y, H:i"
SHORT_DAY_FORMAT = "j M"
MONTH_DAY_FORMAT = "j F"
SHORT_DAY_TIME_FORMAT = "j M, H:i"
WEEKDAY_FORMAT = "l j F"
WEEKDAY_TIME_FORMAT = "l j F, H:i"
SHORT_WEEKDAY_FORMAT = "D j M"
SHORT_WEEKDAY_TIME_FORMAT = "D j M, H:i"
YEAR_MONTH_FORMAT = "F Y"
TIME_FORMAT = "H:i"
# Django's own English would read the month first.
DATE_INPUT_FORMATS = ["%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y"]
DATETIME_INPUT_FORMATS = ["%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M"]

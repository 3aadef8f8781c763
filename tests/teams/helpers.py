from io import BytesIO

from django.urls import reverse
from PIL import Image

from league.core.ledger import post
from league.core.models import Cause
from league.teams.models import Player, Team
from league.teams.queries.chores import owed_to


def url(name, row, *more):
    return reverse(name, args=[row.league.slug, row.pk, *more])


def fresh(row):
    row.refresh_from_db()
    return row


def happen(cast, owner, note="", **amounts):
    """Post to a ledger as a match would."""
    cause = cast.act().cause("test", "Something happens")
    for account, amount in amounts.items():
        post(cause, fresh(owner), account, amount, note=note)
    return cause


def last_cause():
    return Cause.objects.latest("pk")


def everything():
    return list(Team.objects.values()), list(Player.objects.values()), Cause.objects.count()


def picture(kind="PNG", size=(40, 20), mode="RGB", colour="red", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    file.name = f"crest.{kind.lower()}"
    file.seek(0)
    return file


def improvements_owed(league, rules):
    """Each player on a roster who is owed improvements, with how many."""
    players = Player.objects.on_roster().filter(league=league).order_by("team__name", "number")
    return [(player, owed) for player in players if (owed := owed_to(player, rules))]

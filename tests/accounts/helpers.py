import re
import secrets

from django.test import Client
from django.urls import reverse

from league.accounts.models import Link
from league.core.models import Cause, League, Membership, User
from league.teams.models import Team

NEW_PASSWORD = "seven soggy goblins"


def browser_of(person=None):
    client = Client()
    if person:
        client.force_login(person)
    return client


def at(route, *arguments):
    return reverse(route, args=["mud", *arguments])


def send(client, path, **fields):
    return client.post(path, {"key": secrets.token_hex(8), **fields})


def link_in(text):
    return re.search(r"/(?:join|reset|set-up)/[\w-]{32}/", text)[0]


def invitation(cast, **fields):
    fields = {"who": "many", "lasts": 7, **fields}
    return link_in(send(browser_of(cast.commissioner), at("invite"), **fields).text)


def passwords(password=NEW_PASSWORD):
    return {"password": password, "again": password}


def newcomer(username="nia"):
    return {"name": username.title(), "username": username, **passwords()}


def signed_in_as(client):
    return User.objects.filter(pk=client.session.get("_auth_user_id")).first()


def make_owner(person):
    User.objects.filter(pk=person.pk).update(is_owner=True)
    return person


def everything():
    """All that these pages can change, to show that a refusal changed none of it."""
    people = User.objects.order_by("pk").values_list("username", "name", "password", "is_owner")
    models = (Cause, League, Link, Membership, Team)
    return [list(people), *(list(model.objects.order_by("pk").values()) for model in models)]

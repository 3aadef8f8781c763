"""Requests through the whole middleware that leave nothing behind, and say what they wrote."""

import re

from django.db import connection, transaction
from django.test import Client, RequestFactory
from django.test.client import ClientHandler, encode_multipart
from django.urls import URLResolver, get_resolver
from django.utils.http import urlencode

_WRITE = re.compile(r'\s*(?:INSERT\b.*?INTO|UPDATE|DELETE FROM) "(\w+)"')

_LOCK = 'UPDATE "core_league" SET "revision"'


def routes(resolver=None, prefix="", parts=()):
    """Each URL pattern's name, and the names of the parts of its address."""
    for each in (resolver or get_resolver()).url_patterns:
        own = (*parts, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each, prefix + (f"{each.namespace}:" if each.namespace else ""), own)
        else:
            yield prefix + (each.name or str(each.pattern)), own


class Asker:
    """Leaner than the test client, which copies the context of every template."""

    def __init__(self, person=None):
        client = Client()
        if person:
            client.force_login(person)
        self.person, self.factory = person, RequestFactory()
        self.factory.cookies = client.cookies
        self.handler = ClientHandler(enforce_csrf_checks=False)

    def ask(self, method, address, fields=(), *, inspect=None, keep=False, **headers):
        """The reply, with `words`, `wrote`, and as `found` what `inspect` saw if it wrote.

        `stored` has the verb of each write that reached a row.
        """
        wrote, stored = [], set()

        def watch(execute, sql, params, many, context):
            write = _WRITE.match(sql)
            if not write or write[1] == "django_session" or sql.startswith(_LOCK):
                return execute(sql, params, many, context)
            wrote.append((write[1], params))
            result, verb = execute(sql, params, many, context), sql.split()[0]
            if verb == "INSERT" or context["cursor"].rowcount:
                stored.add(verb)
            return result

        request = self.factory.generic(method, address, *_body(fields), headers=headers)
        with transaction.atomic(), connection.execute_wrapper(watch):
            reply = self.handler(request.environ)
            reply.words, reply.wrote = reply.getvalue().decode(errors="replace"), wrote
            reply.stored = stored
            reply.found = inspect() if inspect and wrote and reply.status_code < 500 else None
            transaction.set_rollback(not keep)
        return reply


def _body(fields):
    if all(isinstance(value, str) for _, value in fields):
        return urlencode(list(fields)), "application/x-www-form-urlencoded"
    for _, value in fields:
        if hasattr(value, "seek"):
            value.seek(0)
    return encode_multipart("BoUnDaRy", dict(fields)), "multipart/form-data; boundary=BoUnDaRy"

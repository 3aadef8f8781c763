"""Error pages, limits, odd input, static files and the log."""

import errno
import logging
import re
import sqlite3

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.test import Client
from django.urls import path

from league.config import urls
from league.config.logs import Formatter
from league.teams.models import Team
from tests.accounts.helpers import browser_of, invitation, newcomer, send

HTMX = {"HX-Request": "true", "HX-Current-URL": "http://testserver/leagues/mud/people/"}
MEGABYTE = 2**20


def careless(request):
    """Hands its input to the database unchecked."""
    Team.objects.filter(pk__in=[int(request.GET.get("id", 1))]).exists()
    Team.objects.filter(name=request.GET.get("name", "")).exists()
    return HttpResponse()


urlpatterns = [*urls.urlpatterns, path("careless/", careless)]


def break_database(error):
    def fail(*args):
        raise error

    return connection.execute_wrapper(fail)


@pytest.mark.parametrize(
    ("status", "method", "address", "extra"),
    [
        (400, "get", "/", {"HTTP_HOST": "elsewhere.example.org"}),
        (403, "get", "/leagues/mud/settings/", {}),
        (404, "get", "/nowhere/", {}),
        (404, "get", "/leagues/m%00d/", {}),
        (404, "get", f"/site/accounts/{'9' * 5000}/reset/", {}),
        (405, "get", "/sign-out/", {}),
        (413, "post", "/account/", {"CONTENT_LENGTH": str(52 * MEGABYTE)}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_look_like_the_product(cast, status, method, address, extra):
    request = getattr(browser_of(cast.coach), method)
    page, fragment = request(address, **extra), request(address, headers=HTMX, **extra)
    assert (page.status_code, fragment.status_code) == (status, status)
    assert f"Error {status}" in page.text
    assert "css/site.css" in page.text
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert fragment.text.startswith('<p class="notice bad"')
    assert fragment["HX-Retarget"] == "#trouble"


def test_a_form_without_its_token_is_refused_in_plain_words(db):
    reply = Client(enforce_csrf_checks=True).post("/sign-in/")
    assert (reply.status_code, "That form has expired" in reply.text) == (403, True)


def test_only_a_real_account_can_send_more_than_a_form(cast):
    with_file = {"file": SimpleUploadedFile("big.csv", b"x" * 3 * MEGABYTE), "name": "Ada"}
    assert browser_of().post("/sign-in/", with_file).status_code == 413
    with_file["file"].seek(0)
    assert browser_of(cast.coach).post("/account/", with_file).status_code == 302
    assert browser_of(cast.coach).post("/account/", {"name": "x" * 3 * MEGABYTE}).status_code == 413


def test_htmx_is_sent_to_sign_in_as_a_whole_page(cast, client):
    reply = client.get("/leagues/mud/people/", headers=HTMX)
    assert reply["HX-Redirect"] == "/sign-in/?next=%2Fleagues%2Fmud%2Fpeople%2F"


@pytest.mark.urls(__name__)
@pytest.mark.parametrize("query", [{"name": "a\0b"}, {"id": "9" * 30}, {"id": "9" * 5000}])
def test_what_no_database_can_hold_is_never_a_server_error(db, client, query):
    # What SQLite refuses PostgreSQL can look up, and the other way round.
    assert client.get("/careless/", query).status_code in (200, 400)


@pytest.mark.urls(__name__)
def test_an_ordinary_fault_is_not_blamed_on_the_request(db, client):
    with pytest.raises(ValueError, match="invalid literal"):
        client.get("/careless/", {"id": "x"})


def full_sqlite():
    try:
        scratch = sqlite3.connect(":memory:")
        scratch.executescript("PRAGMA max_page_count = 1; CREATE TABLE t (c)")
    except sqlite3.OperationalError as error:
        return error
    finally:
        scratch.close()


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (RuntimeError("a secret detail"), 500, "Something went wrong"),
        (OperationalError("a secret detail"), 503, "cannot reach its database"),
        (OSError(errno.ENOSPC, "a secret detail"), 503, "disk is full"),
        (full_sqlite(), 503, "disk is full"),
    ],
)
def test_a_fault_is_explained_without_the_database_and_then_passes(cast, error, status, words):
    phone = browser_of(cast.coach)
    phone.raise_request_exception = False
    with break_database(error):
        replies = [phone.get("/"), phone.get("/", headers=HTMX), phone.get("/healthz")]
    for reply in replies:
        assert (reply.status_code, words in reply.text) == (status, True)
        assert "a secret detail" not in reply.text
    assert [phone.get(address).status_code for address in ("/", "/healthz")] == [200, 200]


def test_a_static_file_is_kept_for_good_only_under_its_present_version(db, client):
    def caching(address):
        reply = client.get(address)
        assert b"--paper" in reply.getvalue()
        return reply["Cache-Control"]

    address = re.search(r"/static/css/site.css\?v=\w+", client.get("/").text)[0]
    assert "immutable" in caching(address)
    assert caching("/static/css/site.css?v=old") == caching("/static/css/site.css") == "no-cache"


def test_the_log_says_what_was_done_but_holds_no_token_or_password(cast, caplog):
    caplog.handler.setFormatter(Formatter())
    link = invitation(cast)
    phone = Client(raise_request_exception=False)
    phone.get(link + "mistyped")
    Client(enforce_csrf_checks=True).post(link)
    with break_database(RuntimeError(f"at {link}")):
        phone.get(link)
    send(phone, link, **newcomer())
    assert re.search(r"POST /leagues/mud/people/invite/ 200 \d+ ms by commissioner", caplog.text)
    assert "POST /join/[hidden]/ 302" in caplog.text
    assert "Traceback" in caplog.text
    assert link.split("/")[2] not in caplog.text
    assert newcomer()["password"] not in caplog.text


def test_an_outage_is_one_line_in_the_log():
    error = OperationalError("connection\nrefused")
    record = logging.makeLogRecord({"name": "x", "msg": "Down", "exc_info": (None, error, None)})
    assert Formatter().format(record) == "Down (connection refused)"


def test_a_form_that_finds_the_database_busy_is_told_so_and_kept_unless_it_is_secret(cast):
    def busy(execute, sql, *rest):
        if 'FROM "core_user"' in sql:
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error
        return execute(sql, *rest)

    browser = browser_of(cast.coach)
    browser.raise_request_exception = False
    with connection.execute_wrapper(busy):
        reply = browser.post("/account/", {"name": "<b>Grim"})
        secret = browser.post("/sign-in/", {"username": "grim", "password": "hunter22"})
    assert (reply.status_code, reply["Retry-After"], "is busy" in reply.text) == (503, "5", True)
    assert 'name="name" value="&lt;b&gt;Grim"' in reply.text
    assert (secret.status_code, "hunter22" in secret.text) == (503, False)


def test_a_form_with_too_many_fields_is_told_that_limit(cast):
    browser = browser_of(cast.coach)
    assert browser.post("/account/", dict.fromkeys(range(2100), "x")).status_code != 413
    reply = browser.post("/account/", dict.fromkeys(range(5001), "x"))
    assert (reply.status_code, "5,000 fields" in reply.text) == (413, True)


def test_the_manifest_is_served_as_one(client, db):
    reply = client.get("/static/manifest.webmanifest")
    assert reply["Content-Type"] == "application/manifest+json"
    reply.close()

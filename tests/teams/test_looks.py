"""Colours, mottoes and crests."""

import struct
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from league.backups.archives import load_archive, write_archive
from league.core.models import Cause
from league.core.rules.refusal import Refusal
from league.teams.actions.adjusting import rename_team
from league.teams.actions.looks import change_crest
from league.teams.models import Crest
from league.teams.rules.crest_pictures import crest_from
from tests.pages.helpers import html
from tests.teams.helpers import everything, fresh, picture, url

LOOK = {"colour": "#AA0000", "trim": "#00bb00", "motto": "<b>Mud</b> and glory"}


def opened(file):
    return Image.open(BytesIO(crest_from(file))).convert("RGBA")


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("PNG", "RGBA", (128, 128, 128, 255)),
        ("PNG", "I;16", 128 * 256),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("JPEG", "L", 128),
        ("WEBP", "RGB", (128, 128, 128)),
    ],
)
def test_any_kind_of_picture_is_fitted_whole_into_a_square(kind, mode, colour):
    crest = opened(picture(kind, (600, 300), mode, colour))
    assert crest.size == (256, 256)
    assert crest.getpixel((5, 128)) == pytest.approx((128, 128, 128, 255), abs=4)
    assert crest.getpixel((128, 5))[3] == 0


def test_a_photograph_is_stood_upright_and_loses_what_the_camera_noted():
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "Taken at 12 Acacia Road"
    assert b"Acacia" not in crest_from(picture("JPEG", exif=notes))
    crest = opened(picture("JPEG", exif=notes))
    assert (crest.getpixel((128, 5))[3], crest.getpixel((5, 128))[3]) == (255, 0)


def test_a_phones_large_photo_with_a_mistyped_tag_is_taken():
    # Turned on its side, with text where the horizontal resolution belongs.
    tags = struct.pack("<HHII", 0x0112, 3, 1, 6) + struct.pack("<HHI4s", 0x011A, 2, 3, b"72\0\0")
    notes = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4)
    crest = opened(picture("JPEG", (6000, 4000), "L", 128, exif=notes))
    assert (crest.getpixel((128, 5))[3], crest.getpixel((5, 128))[3]) == (255, 0)


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (picture("GIF"), "another kind of file"),
        (BytesIO(b"<svg xmlns='http://www.w3.org/2000/svg'/>"), "another kind of file"),
        (BytesIO(picture(size=(400, 400)).read()[:200]), "damaged"),
        (picture(size=(4097, 1)), "too many pixels"),
        (BytesIO(picture().read() + bytes(20 * 2**20)), "too big"),
    ],
)
def test_a_file_that_is_no_crest_is_told_why(file, why):
    with pytest.raises(Refusal, match=why):
        crest_from(file)


def test_a_coach_dresses_his_team_and_the_commissioner_undresses_it(client, cast):
    client.force_login(cast.coach)
    page, before = url("edit_look", cast.home), everything()
    refused = client.post(page, LOOK | {"crest": picture("GIF")})
    assert "another kind of file" in refused.text
    assert "&lt;b&gt;Mud&lt;/b&gt; and glory" in refused.text
    assert "Choose it again" in client.post(page, LOOK | {"trim": "red", "crest": picture()}).text
    assert "at most 80" in client.post(page, LOOK | {"motto": "o" * 81}).text
    assert everything() == before

    client.post(page, LOOK)
    assert "“&lt;b&gt;Mud&lt;/b&gt; and glory”" in client.get(url("team", cast.home)).text
    for route in ("league", "fixtures", "teams"):
        assert 'fill="#aa0000"' in html(route)
    client.post(page, LOOK | {"crest": picture()})
    address = f"{url('crest', cast.home)}?v={fresh(cast.home).crest_digest}"
    assert address in client.get(url("match", cast.match)).text
    assert Image.open(BytesIO(client.get(address).content)).format == "WEBP"

    client.force_login(cast.commissioner)
    client.post(page, LOOK | {"motto": "", "drawn": "on"})
    assert (fresh(cast.home).motto, client.get(address).status_code) == ("", 404)
    assert address not in html("league")
    assert not Cause.objects.filter(words__contains="glory")


def test_a_demo_account_uploads_nothing(client, cast):
    cast.coach.demo_league = cast.league
    cast.coach.save()
    client.force_login(cast.coach)
    assert client.post(url("edit_look", cast.home), LOOK | {"crest": picture()}).status_code == 403


def test_a_new_name_keeps_the_old_colours(cast):
    colours = cast.home.colours
    rename_team(cast.act(), cast.home, "Dustlarks")
    assert fresh(cast.home).colours == colours != cast.away.colours


def test_a_crest_travels_in_an_archive_and_nothing_else_does_in_its_place(cast):
    def travel(slug):
        write_archive(file := BytesIO(), cast.league, timezone.now())
        file.seek(0)
        return load_archive(file, None, timezone.now(), slug=slug)

    change_crest(cast.act(), cast.home, sent := crest_from(picture()))
    arrived = Crest.objects.get(league=travel("copy"))
    assert (arrived.team.name, bytes(arrived.picture)) == ("Mudlarks", sent)
    Crest.objects.update(picture=b"<html>")
    with pytest.raises(Refusal, match="is not a crest"):
        travel("forged")

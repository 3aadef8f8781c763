"""An uploaded picture, made into a crest. Only its pixels are kept."""

from io import BytesIO
from typing import IO

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold

MOST_BYTES = 20 * 2**20
MOST_PIXELS = 4096
# A JPEG is made smaller as it is read, so a phone's photo costs little.
MOST_PIXELS_OF_A_JPEG = 8200
SIDE = 256


def crest_limits() -> str:
    return _(
        "A crest is a PNG, JPEG or WebP of up to %(megabytes)s MB and %(pixels)s pixels "
        "each way (%(jpeg_pixels)s for a JPEG)."
    ) % {
        "megabytes": MOST_BYTES // 2**20,
        "pixels": gold(MOST_PIXELS),
        "jpeg_pixels": gold(MOST_PIXELS_OF_A_JPEG),
    }


def crest_from(file: IO[bytes]) -> bytes:
    """A square WebP with the whole picture in it, the right way up."""
    # Not at the top, since a phone with no signal imports this module and has no Pillow.
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    sent = file.read(MOST_BYTES + 1)
    if len(sent) > MOST_BYTES:
        raise Refusal("That file is too big. %(limits)s", limits=crest_limits())
    too_wide = Refusal("That picture has too many pixels. %(limits)s", limits=crest_limits())
    try:
        picture: Image.Image = Image.open(BytesIO(sent), formats=("PNG", "JPEG", "WEBP"))
        is_jpeg = picture.format in ("JPEG", "MPO")
        if max(picture.size) > (MOST_PIXELS_OF_A_JPEG if is_jpeg else MOST_PIXELS):
            raise too_wide
        picture.draft(None, (SIDE, SIDE))
        orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
        if picture.mode == "I;16":
            # Converted as it is, every grey above 255 would be white.
            picture = picture.point(lambda grey: grey / 256)
        picture = picture.convert("RGBA")
        # Pillow would write the other tags again as it turns the picture, and fails on a bad one.
        picture.info.clear()
        picture.getexif()[ExifTags.Base.Orientation] = orientation
        picture = ImageOps.exif_transpose(picture)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_wide from None
    except UnidentifiedImageError:
        raise Refusal("That is another kind of file. %(limits)s", limits=crest_limits()) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That picture is damaged. Save it again, and send the new file.") from None
    scale = SIDE / max(picture.size)
    width, height = (max(round(side * scale), 1) for side in picture.size)
    crest, encoded = Image.new("RGBA", (SIDE, SIDE)), BytesIO()
    crest.paste(picture.resize((width, height)), ((SIDE - width) // 2, (SIDE - height) // 2))
    crest.save(encoded, "WEBP", quality=88)
    return encoded.getvalue()


def is_crest(picture: bytes) -> bool:
    """Whether it is of the kind and size that `crest_from` makes."""
    from PIL import Image

    try:
        size = Image.open(BytesIO(picture), formats=("WEBP",)).size
    except (OSError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return False
    return size == (SIDE, SIDE) and len(picture) <= 4 * SIDE * SIDE

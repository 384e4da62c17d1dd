"""The author's images, saved again so that nothing but their pixels reaches the report."""

import io
import re
import threading
import warnings

from rocreport.core import limits
from rocreport.core.errors import InputError, quoted
from rocreport.document.blocks import Picture
from rocreport.document.plot import TEXT_WIDTH
from rocreport.spec.companions import file_name
from rocreport.spec.loading import Source

_DPI = 150
_TALLEST = 200.0  # mm
_ONE_AT_A_TIME = threading.Lock()  # Python has one list of warning filters for all threads


def load_picture(
    source: Source, named: str, *, where: str, description: str = "", tallest: float = _TALLEST
) -> Picture:
    from PIL import Image, ImageOps

    content = source.companions.read(named, where=where)
    try:
        with (
            _ONE_AT_A_TIME,
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise InputError(where, f"{quoted(named)} passes the limit of {limits.PICTURE_PIXELS:,} pixels.")
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InputError(where, f"{quoted(named)} is not a PNG or JPEG picture.", "Save it as one.") from None
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    saved = io.BytesIO()
    flat.save(saved, "png")
    width = min(flat.width * 25.4 / _DPI, TEXT_WIDTH, tallest * flat.width / flat.height)
    number = list(source.companions.contents).index(file_name(named)) + 1
    name = f"picture_{number}_{re.sub('[^a-z0-9]+', '_', file_name(named).lower())[:40]}"
    return Picture(name, saved.getvalue(), round(width, 1), description or file_name(named))

"""The club's logo and colour as files. Each address names its content, so a browser keeps it for good."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tiltyard.core.refusal import Refusal
from tiltyard.screens import icon
from tiltyard.site.models import Logo
from tiltyard.site.web.colours import is_colour, readable

_FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}


def logo(request: HttpRequest, digest: str) -> HttpResponse:
    found = get_object_or_404(Logo, digest=digest)
    return HttpResponse(bytes(found.data), found.media_type, headers=_FOR_GOOD)


def accent_styles(request: HttpRequest, colour: str) -> HttpResponse:
    """The stylesheet that sets the brand's colour, from which `base.css` derives the accent."""
    return HttpResponse(f":root {{ --brand: {_shade(colour)}; }}\n", "text/css", headers=_FOR_GOOD)


def accent_icon(request: HttpRequest, colour: str) -> HttpResponse:
    """Tiltyard's icon in the club's colour, for a club that has no logo."""
    return HttpResponse(icon.svg(_shade(colour)), "image/svg+xml", headers=_FOR_GOOD)


def accent_picture(request: HttpRequest, colour: str) -> HttpResponse:
    """That icon as a PNG, for a link's preview."""
    return HttpResponse(icon.png(512, _shade(colour)), "image/png", headers=_FOR_GOOD)


def _shade(digits: str) -> str:
    if not is_colour(colour := f"#{digits}"):
        raise Refusal("screen.unknown")
    return readable(colour)

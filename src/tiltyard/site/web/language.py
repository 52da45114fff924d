"""The reader's language and time zone: a member's own choice, or else this browser's."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone, translation
from django.utils.http import escape_leading_slashes

from tiltyard.site.web.embeds import is_embed
from tiltyard.site.web.members import account_of
from tiltyard.site.web.middleware import Handler
from tiltyard.words.translation import languages, speaking

_SWITCH = "language"
_A_YEAR = 365 * 24 * 3600


def language_middleware(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        asked, account = request.GET.get(_SWITCH, ""), account_of(request)
        if is_embed(request):  # it is the same for everybody, so only its address counts
            language = asked if asked in languages() else settings.LANGUAGE_CODE
        elif request.method == "GET" and asked in languages():
            return _switched(request, asked)
        else:
            chosen = account and account.language in languages() and account.language
            language = chosen or translation.get_language_from_request(request)
        zone = account.time_zone if account else ""
        with translation.override(language), speaking(language), timezone.override(zone or None):
            return respond(request)

    return handle


def switch_address(request: HttpRequest, language: str) -> str:
    """The address that switches this browser's language.

    It is a link, since shared pages can carry no form.
    """
    query = request.GET.copy()
    query[_SWITCH] = language
    return f"?{query.urlencode()}"


def _switched(request: HttpRequest, language: str) -> HttpResponse:
    query = request.GET.copy()
    del query[_SWITCH]
    path = escape_leading_slashes(request.get_full_path().partition("?")[0])
    response = HttpResponseRedirect(f"{path}?{query.urlencode()}" if query else path)
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        _A_YEAR,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response

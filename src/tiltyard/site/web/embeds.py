"""The rules for embeds, which are the only responses that another website may show in a frame."""

from django.http import HttpRequest, HttpResponse

from tiltyard.site.web.middleware import SOURCES, Handler

_POLICY = f"{SOURCES}; form-action 'none'"


def is_embed(request: HttpRequest) -> bool:
    return request.path_info.startswith("/embed/")


def embed_middleware(respond: Handler) -> Handler:
    """Let an embed be framed, and keep all cookies from it.

    A page in a frame can trick its reader into a click. That does no harm where nobody is logged in.
    """

    def handle(request: HttpRequest) -> HttpResponse:
        if not is_embed(request):
            return respond(request)
        request.COOKIES = {}
        response = respond(request)
        response.cookies.clear()
        response["Content-Security-Policy"] = _POLICY
        response["Vary"] = "Accept-Encoding"
        response["X-Robots-Tag"] = "noindex, indexifembedded"
        vars(response)["xframe_options_exempt"] = True
        return response

    return handle

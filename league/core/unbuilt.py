from django.http import Http404, HttpRequest, HttpResponse


def unbuilt(request: HttpRequest, **kwargs: object) -> HttpResponse:
    """Holds the name of a route that other pages link to, until its page exists."""
    raise Http404

"""Everything under `/e/<token>/`."""

from django.urls import URLPattern, URLResolver, include, path

from webmail.tools.views import tools
from webmail.web import views

pages: list[URLPattern | URLResolver] = [
    path("", views.home),
    path("refresh", views.refresh),
    path("undo", views.undo),
    path("done", views.done),
    path("mail/", include("webmail.gmail.urls")),
    path("owa/", include("webmail.outlook.urls")),
    path("", include("webmail.apps.urls")),
    path("<path:path>", views.missing),
]

# As in Gmail, each further account has the same pages under a prefix of its own.
urlpatterns = [
    path("api/tools", tools),
    path("api/", include("webmail.api.urls")),
    path("u/<int:account>/", include(pages)),
    *pages,
]

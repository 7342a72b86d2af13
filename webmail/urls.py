"""Everything under `/e/<token>/`."""

from django.urls import include, path

from webmail.web import views

urlpatterns = [
    path("", views.home),
    path("refresh", views.refresh),
    path("undo", views.undo),
    path("done", views.done),
    path("mail/", include("webmail.gmail.urls")),
    path("owa/", include("webmail.outlook.urls")),
    path("", include("webmail.apps.urls")),
    path("<path:path>", views.missing),
]

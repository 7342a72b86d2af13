from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("filters/", include("webmail.gmail.filters.urls")),
    path("settings/", include("webmail.gmail.settings.urls")),
    path("", include("webmail.gmail.list_urls")),
    path("", include("webmail.gmail.contacts")),
    path("compose/", include("webmail.gmail.compose")),
    path("thread/", include("webmail.gmail.conversation")),
]

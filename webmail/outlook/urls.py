from django.urls import URLPattern, URLResolver, include, path

from webmail.outlook.settings import first_section
from webmail.outlook.settings.signatures import signatures

urlpatterns: list[URLPattern | URLResolver] = [
    path("folders/", include("webmail.outlook.folders.urls")),
    path("compose/", include("webmail.outlook.compose")),
    path("reading/", include("webmail.outlook.reading.views")),
    path("", include("webmail.outlook.people")),
    path("settings", first_section),
    path("settings/signatures", signatures),
]

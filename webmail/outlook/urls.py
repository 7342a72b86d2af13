from django.urls import URLPattern, URLResolver, include, path

from webmail.outlook.settings import first_section

urlpatterns: list[URLPattern | URLResolver] = [
    path("folders/", include("webmail.outlook.folders.urls")),
    path("settings", first_section),
]

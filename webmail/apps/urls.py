from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("webmail.apps.files.urls")),
    path("editor/", include("webmail.apps.editor.urls")),
    path("messages/", include("webmail.apps.reader.urls")),
]

from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("accounts/", include("webmail.apps.accounts.urls")),
    path("", include("webmail.apps.files.urls")),
    path("todos/", include("webmail.apps.todos.views")),
    path("later/", include("webmail.apps.later")),
    path("templates/", include("webmail.apps.message_templates")),
    path("editor/", include("webmail.apps.editor.urls")),
    path("messages/", include("webmail.apps.reader.urls")),
    path("transfer/", include("webmail.apps.transfer")),
    path("sheets/", include("webmail.apps.sheets.urls")),
]

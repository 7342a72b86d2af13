"""Everything under an episode's `api_url`."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from webmail.api import batch, history, mail_urls, profile, refresh
from webmail.api.calls import resource

# Under `gmail/v1/users/<user>/`.
gmail: list[URLPattern | URLResolver] = [
    *mail_urls.urlpatterns,
    path("profile", resource(GET=profile.get_profile)),
    path("history", resource(GET=history.list_history)),
    path("settings/", include("webmail.api.settings_urls")),
]

urlpatterns = [
    path("gmail/v1/users/<str:user>/", include(gmail)),
    path("upload/gmail/v1/users/<str:user>/", include(mail_urls.writing)),
    path("refresh", resource(POST=refresh.refresh)),
    path("tasks/v1/", include("webmail.api.todos.urls")),
    re_path("^batch(?:/gmail/v1|/tasks/v1)?$", resource(POST=batch.run_batch)),
    re_path("", resource()),
]

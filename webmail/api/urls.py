"""Everything under an episode's `api_url`."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from webmail.api import profile
from webmail.api.calls import resource

# Under `gmail/v1/users/<user>/`.
gmail: list[URLPattern | URLResolver] = [
    path("profile", resource(GET=profile.get_profile)),
]

urlpatterns = [
    path("gmail/v1/users/<str:user>/", include(gmail)),
    re_path("", resource()),
]

from django.contrib import admin
from django.urls import include, path, re_path

from mailyard.server import launcher, signin
from mailyard.server.health import health
from mailyard.server.runs.log import log_as_agent
from webmail.web.bundles import serve_bundle

urlpatterns = [
    path("e/<slug:token>/log", log_as_agent),
    path("e/<slug:token>/", include("webmail.urls")),
    re_path(r"^bundles/(?P<stem>\w+/\w+)\.\w+\.(?P<suffix>css|js)$", serve_bundle),
    path("health", health),
    path("api/", include("mailyard.server.api.urls")),
    path("", launcher.home, name="launcher"),
    path("episodes/<int:number>", launcher.episode, name="launcher-episode"),
    path("episodes/<int:number>/grade", launcher.episode, {"graded": True}, name="launcher-grade"),
    path("episodes/<int:number>/finish", launcher.finish, name="launcher-finish"),
    path("sign-in/<str:key>", signin.sign_in),
    # The admin's own form asks for a password, and there is none.
    path("admin/login/", signin.signed_out),
    path("admin/", admin.site.urls),
    path("", include("mailyard.server.openenv.urls")),
]

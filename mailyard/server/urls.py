from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("e/<slug:token>/", include("webmail.urls")),
    path("admin/", admin.site.urls),
]

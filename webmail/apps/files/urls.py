from django.urls import path

from webmail.apps.files import views

urlpatterns = [
    path("files", views.page),
    path("files/", views.page),
    path("files/<path:path>", views.page),
    path("panel/files/open", views.open_panel),
    path("panel/files/close", views.close_panel),
    path("panel/files/save", views.save_panel),
    path("page/files/save", views.save_page),
]

from django.urls import path

from webmail.outlook.folders import data_files, shared, views

urlpatterns = [
    path("new", views.new),
    path("rename", views.rename),
    path("move", views.move),
    path("delete", views.delete),
    path("empty", views.empty),
    path("read", views.mark_read),
    path("favorite", views.toggle_favorite),
    path("fold", views.toggle_fold),
    path("pane", views.toggle_pane),
    path("shared", shared.add),
    path("shared/remove", shared.remove),
    path("data-file", data_files.properties),
    path("data-file/open", data_files.open_file),
    path("data-file/import", data_files.import_file),
    path("data-file/close", data_files.close),
]

from django.urls import path

from webmail.apps.files import actions, attached, views

urlpatterns = [
    path("files", views.page),
    path("files/", views.page),
    path("files/<path:path>", views.page),
    path("panel/files/open", views.open_panel),
    path("panel/files/close", views.close_panel),
    path("panel/files/save", views.save_panel),
    path("page/files/save", views.save_page),
    path("file-actions/new-folder", actions.new_folder),
    path("file-actions/rename", actions.rename),
    path("file-actions/move", actions.move),
    path("file-actions/delete", actions.delete),
    path("file-actions/upload", actions.upload),
    path("file-actions/pick", actions.pick),
    path("messages/<int:number>/attachments/<int:index>/preview", attached.preview),
    path("messages/<int:number>/attachments/<int:index>/save", attached.save),
]

from django.urls import path

from webmail.outlook.folders import shared, views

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
]

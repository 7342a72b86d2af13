from django.urls import path

from webmail.apps.editor import views

urlpatterns = [
    path("save", views.save),
    path("suggestions", views.suggestions),
]

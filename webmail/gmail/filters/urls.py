from django.urls import path

from webmail.gmail.filters import actions, criteria

urlpatterns = [
    path("new", criteria.panel),
    path("submit", criteria.submit),
    path("actions", actions.panel),
    path("label", actions.new_label),
    path("save", actions.save),
]

"""The routes of the frame, the lists and the labels."""

from django.urls import path

from webmail.gmail import actions, labels, list_page, shell

urlpatterns = [
    *(path(kind, list_page.conversations, {"kind": kind}) for kind in (*shell.SYSTEM_VIEWS, "search")),
    path("label/<path:name>", list_page.conversations, {"kind": "label"}),
    path("act", actions.act_on_conversations),
    path("menu", shell.toggle_menu),
    path("labels/new", labels.new),
    path("labels/sublabel", labels.new_sublabel),
    path("labels/edit", labels.edit),
    path("labels/remove", labels.remove),
    path("labels/color", labels.set_color),
    path("labels/fold", labels.toggle_sublabels),
]

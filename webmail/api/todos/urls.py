"""Under `tasks/v1/`."""

from django.urls import path

from webmail.api.calls import resource
from webmail.api.todos import items, lists

urlpatterns = [
    path("users/@me/lists", resource(GET=lists.list_lists, POST=lists.create_list)),
    path(
        "users/@me/lists/<str:tasklist>",
        resource(GET=lists.get_list, PUT=lists.update_list, PATCH=lists.update_list, DELETE=lists.delete_list),
    ),
    path("lists/<str:tasklist>/tasks", resource(GET=items.list_tasks, POST=items.create_task)),
    path(
        "lists/<str:tasklist>/tasks/<str:task>",
        resource(GET=items.get_task, PUT=items.update_task, PATCH=items.update_task, DELETE=items.delete_task),
    ),
    path("lists/<str:tasklist>/tasks/<str:task>/move", resource(POST=items.move_task)),
]

from django.db import models

from webmail.models.keys import Owned


class TodoList(Owned):
    """A list that the user made. The default list has no row."""

    DEFAULT = "Tasks"

    name = models.TextField()

    unique_name = ("name",)

    class Meta:
        verbose_name = "to-do list"

    def __str__(self) -> str:
        return self.name


class Todo(Owned):
    """A task in Gmail's Tasks and Outlook's To Do. A flag on a message is not one."""

    list = models.ForeignKey(
        TodoList, models.DO_NOTHING, null=True, related_name="todos", help_text="Empty for the default list."
    )
    title = models.TextField()
    notes = models.TextField(blank=True)
    due = models.DateField(null=True)
    done = models.BooleanField(default=False)
    starred = models.BooleanField(default=False, help_text="Gmail's star and Outlook's Important.")
    message = models.PositiveIntegerField(null=True, help_text="The number of the message that it was made from.")

    class Meta:
        verbose_name = "to-do"

    def __str__(self) -> str:
        return self.title

    @property
    def list_name(self) -> str:
        return self.list.name if self.list else TodoList.DEFAULT

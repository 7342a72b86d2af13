from django.urls import path

from webmail.outlook.listing import actions, page

urlpatterns = [
    path("mail", page.mail),
    path("mail/<int:number>", page.mail),
    path("search", page.mail),
    path("snoozed", page.mail),
    path("scheduled", page.mail),
    path("found/<int:number>", page.mail),
    path("rows", page.more_rows),
    path("open", page.open_row),
    path("act", actions.act_on_messages),
    path("conversations", actions.group_by_conversation),
    path("focused-inbox", actions.split_inbox),
]

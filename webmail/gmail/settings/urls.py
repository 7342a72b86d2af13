from django.urls import path

from webmail.gmail.filters import files
from webmail.gmail.settings import accounts, advanced, filters, general, inbox, labels, themes, vacation

urlpatterns = [
    path("general", general.tab),
    path("general/save", general.save),
    path("vacation/end", vacation.end_now),
    path("labels", labels.tab),
    path("labels/<str:choice>", labels.set_visibility),
    path("accounts", accounts.tab),
    path("forwarding", accounts.forwarding),
    path("addresses/<str:kind>", accounts.change),
    path("inbox", inbox.tab),
    path("inbox/save", inbox.save),
    path("filters/unblock", filters.unblock),
    path("filters", filters.tab),
    path("filters/delete", filters.delete),
    path("filters/on", filters.turn_on),
    path("filters/open", files.open_file),
    path("filters/import", files.create),
    path("filters/export", files.export),
    path("advanced", advanced.tab),
    path("advanced/save", advanced.save),
    path("themes", themes.tab),
    path("themes/save", themes.save),
]

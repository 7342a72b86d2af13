from django.urls import path

from webmail.gmail.settings import filters, general, labels, vacation

urlpatterns = [
    path("general", general.tab),
    path("general/save", general.save),
    path("vacation/end", vacation.end_now),
    path("labels", labels.tab),
    path("labels/<str:choice>", labels.set_visibility),
    path("filters", filters.tab),
    path("filters/delete", filters.delete),
]

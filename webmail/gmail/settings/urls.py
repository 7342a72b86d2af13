from django.urls import path

from webmail.gmail.settings import filters, general, labels

urlpatterns = [
    path("general", general.tab),
    path("general/save", general.save),
    path("labels", labels.tab),
    path("labels/<str:choice>", labels.set_visibility),
    path("filters", filters.tab),
    path("filters/delete", filters.delete),
]

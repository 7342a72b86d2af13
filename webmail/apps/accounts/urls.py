from django.urls import path

from webmail.apps.accounts import views

urlpatterns = [
    path("add", views.add),
    path("test", views.test),
    path("remove", views.remove),
    path("identity", views.identity),
    path("identity/default", views.make_default),
    path("identity/delete", views.delete_identity),
]

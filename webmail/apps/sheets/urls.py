from django.urls import path

from webmail.apps.sheets import views

urlpatterns = [path("<slug:action>", views.change)]

from django.urls import path

from webmail.apps.reader import views

urlpatterns = [
    path("<int:number>/link", views.link),
    path("<int:number>/attachments/<int:index>", views.attachment),
    path("<int:number>/images/<int:index>", views.image),
    path("<int:number>/original", views.original),
    path("<int:number>/eml", views.eml),
]

from django.urls import path

from webmail.apps.reader import senders, views

urlpatterns = [
    path("<int:number>/link", views.link),
    path("<int:number>/attachments/<int:index>", views.attachment),
    path("<int:number>/images/<int:index>", views.image),
    path("<int:number>/original", views.original),
    path("<int:number>/unsubscribe", senders.unsubscribe),
    path("<int:number>/block", senders.block),
    path("<int:number>/unblock", senders.unblock),
    path("<int:number>/eml", views.eml),
]

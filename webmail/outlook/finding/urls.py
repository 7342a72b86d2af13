from django.urls import path

from webmail.outlook.finding import filters, search_folders

urlpatterns = [
    path("search/filters", filters.form),
    path("search/filtered", filters.submit),
    path("search-folders/new", search_folders.new),
    path("search-folders/<int:number>/edit", search_folders.edit),
    path("search-folders/<int:number>/rename", search_folders.rename),
    path("search-folders/<int:number>/delete", search_folders.delete),
]

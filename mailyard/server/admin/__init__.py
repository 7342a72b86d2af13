"""The admin site. Episodes are here, since grading them needs more than `webmail` knows."""

from django.contrib import admin
from django.contrib.auth.models import Group, User

from mailyard.server.admin import episodes

__all__ = ["episodes"]

admin.site.site_header = admin.site.site_title = "Mailyard"
admin.site.index_title = "Episodes and what is in them"
admin.site.enable_nav_sidebar = False
# The sign-in link is the only way in, so there are no accounts to manage.
admin.site.unregister([User, Group])

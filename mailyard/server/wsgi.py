"""The WSGI application, for `mailyard serve` or any other server."""

from django.core.handlers.wsgi import WSGIHandler

from mailyard.isolation import set_up_django

set_up_django()
application = WSGIHandler()

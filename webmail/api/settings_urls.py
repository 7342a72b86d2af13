"""Under `gmail/v1/users/<user>/settings/`."""

from django.urls import path

from webmail.api import filters, send_as, sharing, vacation
from webmail.api.calls import resource

urlpatterns = [
    path("filters", resource(GET=filters.list_filters, POST=filters.create_filter)),
    path("filters/<str:id>", resource(GET=filters.get_filter, DELETE=filters.delete_filter)),
    path("vacation", resource(GET=vacation.get_vacation, PUT=vacation.update_vacation)),
    path("sendAs", resource(GET=send_as.list_send_as, POST=send_as.create_send_as)),
    path(
        "sendAs/<str:email>",
        resource(
            GET=send_as.get_send_as,
            PUT=send_as.update_send_as,
            PATCH=send_as.patch_send_as,
            DELETE=send_as.delete_send_as,
        ),
    ),
    path("sendAs/<str:email>/verify", resource(POST=send_as.verify_send_as)),
    *sharing.DELEGATES.urls(),
    *sharing.FORWARDING.urls(),
]

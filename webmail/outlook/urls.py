from django.urls import URLPattern, URLResolver, include, path

from webmail.outlook.settings import accounts, appearance, auto_replies, first_section, junk, transfer
from webmail.outlook.settings.signatures import signatures

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("webmail.outlook.listing.urls")),
    path("", include("webmail.outlook.settings.categories")),
    path("folders/", include("webmail.outlook.folders.urls")),
    path("compose/", include("webmail.outlook.compose")),
    path("reading/", include("webmail.outlook.reading.views")),
    path("", include("webmail.outlook.people")),
    path("", include("webmail.outlook.todo")),
    path("", include("webmail.outlook.finding.urls")),
    path("", include("webmail.outlook.quick_steps")),
    path("", include("webmail.outlook.rules.urls")),
    path("settings", first_section),
    path("settings/automatic-replies", auto_replies.section),
    path("settings/automatic-replies/save", auto_replies.save),
    path("settings/automatic-replies/off", auto_replies.turn_off),
    path("settings/appearance", appearance.section, {"key": "appearance"}),
    path("settings/layout", appearance.section, {"key": "layout"}),
    path("settings/appearance/save", appearance.save),
    path("settings/accounts", accounts.section),
    path("settings/import", transfer.section),
    path("settings/junk", junk.section),
    path("settings/junk/<str:kind>/<str:verb>", junk.change),
    path("settings/signatures", signatures),
]

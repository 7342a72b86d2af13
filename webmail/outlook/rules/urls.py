from django.urls import path

from webmail.outlook.rules import editor, files, ribbon, rows, settings

urlpatterns = [
    path("settings/rules", settings.listing),
    path("settings/rules/new", editor.new),
    path("settings/rules/<number>", editor.edit),
    path("settings/sweep", ribbon.sweep_rules),
    path("rules/save", editor.save),
    path("rules/create", ribbon.create_rule),
    path("rules/open", files.open_file),
    path("rules/import", files.create),
    path("rules/export", files.export),
    path("rules/run", settings.run),
    path("rules/<number>/run", settings.run),
    path("rules/<number>/switch", settings.switch),
    path("rules/<number>/move", settings.move),
    path("rules/<number>/delete", settings.delete),
    path("clauses/<group>", rows.add),
    path("clauses/<group>/<key>", rows.redraw),
    path("clauses/<group>/<key>/create", rows.create),
    path("sweep/choose", ribbon.sweep_dialog),
    path("sweep", ribbon.do_sweep),
]

from mailyard.commands import import_
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(import_)

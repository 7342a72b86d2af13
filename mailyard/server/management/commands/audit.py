from mailyard.commands import audit
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(audit)

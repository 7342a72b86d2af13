from mailyard.commands import bench
from mailyard.server.management.adapter import as_management_command

Command = as_management_command(bench)

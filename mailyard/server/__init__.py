"""The Django project: settings, root URLs, the control API and the launcher."""

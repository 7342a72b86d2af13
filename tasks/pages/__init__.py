"""Playwright page objects. They find controls by role, label and text, so they prove what an agent can reach.

Users load these same files as `mailyard.pages`, where `tasks` may be a package of their own. So they import each other
relatively, and nothing else of this project.
"""

"""Playwright page objects. They use role and label locators only, so they prove what an agent can reach.

Users load these same files as `mailyard.pages`, where `tasks` may be a package of their own. So they import each other
relatively, and nothing else of this project.
"""

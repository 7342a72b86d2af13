"""Playwright page objects. They use role and label locators only, so they prove what an agent can reach."""

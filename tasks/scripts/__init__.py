"""Reference solutions that use an API in place of a page. They need the extra `gmail-api`."""

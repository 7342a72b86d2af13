"""Settings: a module and a template for each tab."""

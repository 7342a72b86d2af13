"""The search box, its Filters form and search folders."""

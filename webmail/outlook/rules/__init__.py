"""Rules and Sweep, and the rows of conditions and actions that search folders and Quick Steps share."""

"""What every page under an episode's URL shares, whatever its skin."""

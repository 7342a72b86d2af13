"""Google's REST APIs under an episode's `api_url`. They only translate into the operations."""

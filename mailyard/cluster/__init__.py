"""`mailyard eval --ray`: playing a run's episodes on a Ray cluster."""

from mailyard.cluster.driver import play_on_ray

__all__ = ["play_on_ray"]

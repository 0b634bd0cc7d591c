"""Finding jobs. The outbox starts them, and `work` takes them to their end."""

from skillnet.base.jobs.jobs_sql import find, latest, parts_of, progress_of_parts

__all__ = ["find", "latest", "parts_of", "progress_of_parts"]

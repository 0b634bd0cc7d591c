"""What every room stands on: the database, jobs, models, text, settings and errors."""

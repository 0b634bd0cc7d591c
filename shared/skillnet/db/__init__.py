"""The schema and its migrations. They know every table, so they belong to no room."""

"""Taking things away: export and erasure of a person, deleting a course or a manual, retention."""

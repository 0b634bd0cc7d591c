"""What is published: courses, their topics and revisions, and their modules of lessons."""

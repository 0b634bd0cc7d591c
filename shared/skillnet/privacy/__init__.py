"""What is kept about a person: handing it over, erasing it, and deleting it when its time is up."""

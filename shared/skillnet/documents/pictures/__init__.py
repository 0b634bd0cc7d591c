"""The pictures of manuals and courses: encoding, recognising, storing and serving them."""

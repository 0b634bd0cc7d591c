"""Taking a course, be it adaptive or fixed, with its lessons and its tutor."""

"""Signs that a live question is faulty (reports, and refused answers), and mending it."""

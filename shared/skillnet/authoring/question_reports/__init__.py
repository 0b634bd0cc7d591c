"""Questions that learners report as faulty, and what an admin does about them."""

"""The training record: enrollments, rounds, requirements, certificates, skills and standing."""

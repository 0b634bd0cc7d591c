"""SkillNet: a company's manuals as adaptive courses, in nine rooms. See docs/architecture.md."""

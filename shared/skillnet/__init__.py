"""SkillNet: a company's manuals as adaptive courses. See docs/reference/architecture.md."""

"""Staff lists as files: `sheets` finds the table, `entries` reads its rows, `plan` compares them
with the people who exist, `report` shows the result, and `importing` saves it."""

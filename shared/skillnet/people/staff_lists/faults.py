"""What can be wrong with one row of a staff list."""

from skillnet.base.values import Notice

_SENTENCES = {
    "row_extra_cells": "It has more cells than there are headings. Quote any text with a comma.",
    "row_too_long": "The text under {column} is too long.",
    "row_cell_error": "The cell under {column} shows the spreadsheet error {value}.",
    "row_without_key": "It has neither an employee number nor an e-mail address.",
    "row_without_name": "This person is new, and has no name.",
    "row_garbled": "The name reads “{value}”. Save the file as XLSX, or as CSV UTF-8.",
    "row_bad_email": "“{value}” is not an e-mail address.",
    "row_bad_number": "“{value}” cannot be an employee number, because it contains @.",
    "row_rounded_number": "The spreadsheet shortened the number to {value}. Format it as text.",
    "row_bad_language": "“{value}” is no language that we know. Give its code, such as fr.",
    "row_bad_date": "“{value}” cannot be read as a date. Write it like 2024-03-25.",
    "row_bad_status": "“{value}” under {column} is neither yes (active) nor no (left).",
    "row_repeated": "It has the same person, employee number or e-mail address as row {other}.",
    "row_other_name": (
        "{value} belongs to {was}, and this row names {now}. Is it the same person? "
        "Answer with the row's number in same_person or new_person."
    ),
    "row_email_taken": "The address {value} belongs to someone else, {name}.",
    "row_manager_unknown": "The manager “{value}” is neither in the file nor among your people.",
    "row_manager_ambiguous": "Several people match the manager “{value}”. Use a number or e-mail.",
    "row_manager_left": "The manager “{value}” has left.",
    "row_manager_cycle": "With “{value}” as manager, this person would be their own manager.",
    "row_auditor": "{name} is an auditor, whom a staff list does not change.",
    "row_needs_an_admin": "A token cannot change how {name} signs in. An admin can, in the app.",
    "row_own_account": "You cannot mark yourself as having left.",
    "row_last_admin": "{name} is the last admin who can sign in. Add another before they leave.",
}
_LONGEST_QUOTED = 80


class RowError(Notice):
    row: int


class Fault(Exception):
    sentences = _SENTENCES

    def __init__(self, code: str, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = {name: str(value)[:_LONGEST_QUOTED] for name, value in params.items()}

    def at(self, row: int) -> RowError:
        message = self.sentences[self.code].format(**self.params)
        return RowError(row=row, code=self.code, message=message, params=self.params)

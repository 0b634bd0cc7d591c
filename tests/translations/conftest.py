import pytest

from tests.support.statement_bank import blank, course_asking, full_bank
from tests.support.translating import Translating


@pytest.fixture
def course(company):
    """One critical topic, on cold storage."""
    return course_asking(company, [*full_bank(), blank()])


@pytest.fixture
def spanish(course):
    """With nothing translated yet."""
    return Translating(course)

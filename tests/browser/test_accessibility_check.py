"""The check that every other browser test relies on."""

import pytest

from tests.support.browser import assert_accessible

FORM = '<html lang="en"><title>Form</title><p>{words}</p><input aria-label="{label}"></html>'


def test_axe_skips_a_screen_that_passed_in_other_words_but_not_one_that_lost_a_label(browser):
    with browser.new_context() as window:

        def checked(**parts):
            page = window.new_page()
            page.set_content(FORM.format(**parts))
            assert_accessible(page)
            return page.evaluate("'axe' in window")

        assert checked(words="Tills", label="Float")
        assert not checked(words="Ovens", label="Heat")
        for _ in range(2):
            with pytest.raises(AssertionError, match="label: <input"):
                checked(words="Ovens", label="")

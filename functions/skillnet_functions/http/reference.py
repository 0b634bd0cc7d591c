"""The words that make the OpenAPI document readable: an introduction, and a title for each area."""

import re

INTRODUCTION = """\
A script sends `Authorization: Bearer` and a token, which an admin makes under Settings. A token can
call only the routes of its scopes. Every other route needs the cookie that `POST /auth/login` sets.

- An error is `{"detail": {"code", "message"}}`, and its code is stable.
- A list is `{"items", "next_cursor"}`. Pass that back as `cursor` until it is null.
- Long work answers 202, with a job to poll or a stream to follow.
- After a 429 or a 503, wait for the seconds in `Retry-After`.
- What the app calls a topic is a `node` here. Its pre-test is a `probe`, its lesson a `render`, a
  manual is a `document`, and a course's draft is its `schema`.
"""

# By the name given to `area`, in the order in which they are shown.
AREAS = {
    "accounts": ("Accounts", "Signing in, people, and who may author a course."),
    "sso": ("Single sign-on", "Signing in through an OpenID Connect provider."),
    "staff": ("Staff lists and assignment", "Importing people, and the rules that enroll them."),
    "records": ("Enrollments", "Who takes which course, and the skills that they hold."),
    "recorded-training": ("Recorded training", "Training that was done elsewhere."),
    "observations": ("Observations", "Checklists, and watching someone do the job."),
    "compliance": ("Compliance", "The training matrix, audit packs and reminders."),
    "certificates": ("Certificates", "Their evidence, renewal and public check."),
    "documents": ("Manuals", "Uploading a manual and having it read."),
    "manual_pages": ("Manual pages and pictures", "A manual as it was read, and its corrections."),
    "manual_versions": ("Manual versions", "Moving a course to a newer manual."),
    "authoring": ("Adaptive courses", "Proposing, reviewing and publishing topics."),
    "static_courses": ("Fixed courses", "Writing, publishing and taking fixed lessons."),
    "generation": ("Generating fixed lessons", "Having them written from a manual."),
    "exercise_previews": ("Exercise previews", "Trying an exercise before it is saved."),
    "translations": ("Translations", "A course's languages, and approving their wording."),
    "signs": ("Signs", "A topic's rules, printed for the wall."),
    "learning": ("Taking a course", "Pre-tests, lessons and checks."),
    "exercises": ("Exercises", "Answering, marking and regrading."),
    "support": ("Help and sign-off", "Hints, asking a manager, and waivers."),
    "tutor": ("Tutor", "Explained words, the tutor and Ask the manual."),
    "refreshers": ("Refreshers", "Questions that return after a course."),
    "lesson-reports": ("Lesson reports", "Reporting a lesson, and withdrawing it."),
    "profile": ("Learner profile", "Onboarding, preferences and feedback."),
    "privacy": ("Privacy and deletion", "Exporting and erasing."),
    "integrations": ("Tokens and webhooks", "Connecting other systems."),
    "settings": ("Settings", "The organisation, its models and their use."),
    "branding": ("Branding", "The organisation's logo."),
    "system": ("System", "Health, jobs and streams."),
}

_SPELLINGS = {"sso": "single sign-on", "openapi": "this document", "me": "own account"}


def summary(function_name: str) -> str:
    """`start_sso` gives "Start single sign-on"."""
    words = re.sub("[a-z]+", lambda word: _SPELLINGS.get(word[0], word[0]), function_name)
    return words.replace("_", " ").capitalize()

"""Every table, by what it holds about a person. Export and erasure both work from this list.

A test compares it with the database's catalog, so a new table cannot be forgotten.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Personal:
    """Rows about one person. All kinds are exported, and none outlives the person."""

    table: str
    # An SQL condition that picks the person's rows.
    whose: str = "user_id = %(user_id)s"
    # What is taken out of an exported row, as paths into its JSON: secrets and answer keys.
    withheld: tuple[str, ...] = ()


@dataclass(frozen=True)
class Erased(Personal):
    """Deleted when the learner asks."""


@dataclass(frozen=True)
class Kept(Personal):
    """Stays when the learner asks, but for the SQL assignments in `cleared`."""

    cleared: str = ""


@dataclass(frozen=True)
class Impersonal:
    """The organisation's own. `signed` names the columns that say who did the work."""

    table: str
    signed: tuple[str, ...] = ()


_ENROLLED = "enrollment_id IN (SELECT id FROM enrollments WHERE user_id = %(user_id)s)"
# These jobs and their streams hold the learner's words.
_ASKED_THE_TUTOR = "created_by = %(user_id)s AND channel IN ('explain', 'chat')"

HOLDINGS: tuple[Personal | Impersonal, ...] = (
    Erased("learner_profiles"),
    Erased("learning_events"),
    Erased("attempts"),
    Erased("hints"),
    Erased("help_requests"),
    Erased("node_feedback"),
    Erased("question_reports"),
    Erased("lesson_reports"),
    Erased(
        "refreshers",
        withheld=("item,key", "wordings", "translation,pairs", "translation,approvals"),
    ),
    Erased("rule_memories"),
    Erased("render_views"),
    Erased("render_claims"),
    Erased("chat_turns"),
    Erased("dialogue_turns"),
    Erased("recordings"),
    Erased("draft_readings"),
    Erased("stream_events", f"job_id IN (SELECT id FROM jobs WHERE {_ASKED_THE_TUTOR})"),
    # The payload repeats the lesson, which would swell an export.
    Erased("jobs", _ASKED_THE_TUTOR, withheld=("payload,lesson",)),
    # Shared with other learners: only the link goes, until nobody has the job (`job_lessons`).
    Kept(
        "renders",
        "requested_by = %(user_id)s",
        ("lesson", "brief,translation"),
        cleared="requested_by = NULL",
    ),
    Kept("jobs", "created_by = %(user_id)s AND channel = 'node'", cleared="created_by = NULL"),
    # Or erasing would lift the limits. The daily purge unlinks everyone's once they count no more.
    Kept("model_usage"),
    Kept("rate_counts"),
    Kept("refresher_counts"),
    # The training record. Without it, erasure would void the proof and reset every pre-test.
    Kept("enrollments"),
    Kept("rounds", _ENROLLED),
    Kept(
        "progress",
        _ENROLLED,
        # The band and the lessons would betray the erased profile.
        cleared="""band = NULL, bloom = NULL, last_error_kind = NULL, consecutive_failed = 0,
                   pinned_render_id = NULL, wanted_render_id = NULL""",
    ),
    Kept(
        "deals",
        f"progress_id IN (SELECT id FROM progress WHERE {_ENROLLED})",
        ("item,key", "translation,pairs", "translation,approvals"),
    ),
    Kept(
        "exercise_standings",
        f"round_id IN (SELECT id FROM rounds WHERE {_ENROLLED})",
        # The answer that waited for a mark is gone.
        cleared="state = CASE state WHEN 'waiting' THEN 'open' ELSE state END",
    ),
    Kept(
        "submissions",
        withheld=("asked",),
        # A provisional pass that completed a round still goes before a marker, or erasure would
        # make it final.
        cleared="""answer = NULL, awaits = CASE WHEN EXISTS (
                       SELECT FROM exercise_standings g WHERE g.provisional
                       AND (g.round_id, g.exercise_id)
                           = (submissions.round_id, submissions.exercise_id)
                   ) THEN awaits END""",
    ),
    Kept(
        "exercise_audit",
        "submission_id IN (SELECT id FROM submissions WHERE user_id = %(user_id)s)",
        ("solution", "graded_by", "remarks,full_details", "remarks,explanation"),
        cleared="remarks = NULL",
    ),
    Kept("reward_ledger"),
    Kept(
        "requirements",
        _ENROLLED,
        (
            "evidence,mark,by",
            "afterwards,mark,by",
            "evidence,observed_by",
            "evidence,translation_approvals",
        ),
    ),
    Kept(
        "certified_requirements",
        f"certificate_id IN (SELECT id FROM certificates WHERE {_ENROLLED})",
    ),
    Kept("training_records", _ENROLLED),
    Kept("record_corrections", f"record_id IN (SELECT id FROM training_records WHERE {_ENROLLED})"),
    # The file itself is downloaded from its record. One that others' records carry too stays.
    Kept(
        "attachments",
        f"id IN (SELECT attachment_id FROM training_records WHERE {_ENROLLED})",
        ("content",),
    ),
    Kept("observations", _ENROLLED, ("observed_by",)),
    Kept("withdrawals"),
    Kept("course_grants"),
    Kept("enrollment_history"),
    Kept("person_history"),
    Kept("lesson_completions", f"round_id IN (SELECT id FROM rounds WHERE {_ENROLLED})"),
    Kept("certificates", _ENROLLED),
    Kept("revocations", f"certificate_id IN (SELECT id FROM certificates WHERE {_ENROLLED})"),
    Kept("proofs", _ENROLLED),
    Kept("certified_lessons", f"certificate_id IN (SELECT id FROM certificates WHERE {_ENROLLED})"),
    # Were they erased, the same reminders would be mailed again.
    Kept("reminder_marks", _ENROLLED),
    Kept("nudges", _ENROLLED),
    # Were they erased, what is still to be delivered would be lost.
    Kept("webhook_deliveries", _ENROLLED),
    Kept("mail_stops"),
    Kept("user_skills"),
    Kept("audit_log", "detail ->> 'user_id' = %(user_id)s::text"),
    # The account.
    Kept("users", "id = %(user_id)s", ("password_hash",)),
    Kept("sign_in_codes", withheld=("code_hash",)),
    Kept("identities"),
    Kept("known_devices", withheld=("token_hash",)),
    Kept("sessions", withheld=("token_hash", "encrypted_refresh_token")),
    Kept("sockets", "session_id IN (SELECT id FROM sessions WHERE user_id = %(user_id)s)"),
    Kept(
        "subscriptions",
        """socket_id IN (SELECT k.id FROM sockets k JOIN sessions s ON s.id = k.session_id
                         WHERE s.user_id = %(user_id)s)""",
    ),
    Impersonal("organizations"),
    Impersonal("site_time_zones"),
    Impersonal("logos"),
    Impersonal("setup_links"),
    Impersonal("api_tokens", signed=("created_by",)),
    Impersonal("webhooks"),
    Impersonal("identity_providers"),
    Impersonal("documents", signed=("created_by",)),
    Impersonal("sections"),
    Impersonal("chunks"),
    Impersonal("pictures"),
    Impersonal("document_pictures"),
    Impersonal("course_pictures"),
    Impersonal("manual_updates"),
    Impersonal("left_out_rules", signed=("left_out_by",)),
    Impersonal("rule_accounts"),
    Impersonal("draft_changes", signed=("changed_by",)),
    Impersonal("skills"),
    Impersonal("courses", signed=("validated_by",)),
    Impersonal("assignment_rules"),
    Impersonal("checklists"),
    Impersonal("course_languages"),
    Impersonal("translations", signed=("approved_by",)),
    Impersonal("nodes"),
    Impersonal("revisions", signed=("reviewed_by",)),
    Impersonal("modules"),
    Impersonal("static_lessons"),
    Impersonal("exercises"),
    Impersonal("certified_texts"),
    Impersonal("exercise_settings"),
    Impersonal("seeds"),
    Impersonal("term_explanations"),
    # Hashes of whatever was typed as a username and of where from, which belong to no organisation.
    Impersonal("sign_in_tries"),
    Impersonal("alembic_version"),
)

PERSONAL = tuple(holding for holding in HOLDINGS if isinstance(holding, Personal))

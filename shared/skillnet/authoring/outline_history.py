"""What people changed in a course's outline since it was last proposed or published."""

from typing import Any
from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.base.db.database import Tx
from skillnet.courses import courses

Snapshot = dict[str, dict[str, Any]]


def remember(tx: Tx, course_id: UUID) -> None:
    courses.set_baseline(tx, course_id, _snapshot(tx, course_id))


def since_remembered(tx: Tx, course_id: UUID) -> dict[str, list[dict[str, object]]]:
    before, after = courses.baseline(tx, course_id), _snapshot(tx, course_id)

    def named(nodes: Snapshot, without: Snapshot) -> list[dict[str, object]]:
        return [{"id": key, "title": nodes[key]["title"]} for key in nodes if key not in without]

    changes = {
        # An outline that was remembered by an earlier release lacks the fields that are empty.
        key: [
            it
            for it in after[key] | before[key]
            if before[key].get(it, []) != after[key].get(it, [])
        ]
        for key in after
        if key in before
    }
    return {
        "added": named(after, before),
        "removed": named(before, after),
        "edited": [
            {"id": key, "title": after[key]["title"], "fields": fields}
            for key, fields in changes.items()
            if fields
        ],
    }


def _snapshot(tx: Tx, course_id: UUID) -> Snapshot:
    return {
        str(each.node.id): each.revision.text().model_dump(mode="json")
        | each.node.model_dump(mode="json", include={"position", "prerequisite_ids"})
        for each in course_draft.active_nodes(tx, course_id)
    }

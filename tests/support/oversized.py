"""A certificate's evidence and a person's export that are too large for one reply."""

from tests.support.static_course import StaticCourse, lesson, module

LESSONS = 30
EVENTS = 30_000


def finished_long_course(company, person=None):
    """Each of its lessons cites the same section of 160 KB."""
    paragraphs = (f"Shelf {n} is wiped with a damp cloth. " * 20 for n in range(220))
    manual = company.upload("shelves.md", "\n\n".join(["# Shelves", *paragraphs]).encode())
    (section,) = company.admin.get(f"/documents/{manual['id']}/sections")["items"]
    cited = {"source_headings": [section["key"]]}
    lessons = [lesson(title=f"Lesson {n}", **cited) for n in range(1, LESSONS)]
    modules = [module(lesson({}, title="Lesson 0", **cited), *lessons)]
    course = StaticCourse.create(company, modules, source_document_id=manual["id"]).publish()
    learner = course.enroll(person)
    learner.take()
    return learner


def add_events(company, user_id):
    company.place.sql(
        """
        INSERT INTO learning_events (org_id, user_id, type, element, created_at)
        SELECT %s, %s, 'view', 'texto', now() - n * interval '1 minute'
        FROM generate_series(1, %s) n
        """,
        company.org_id,
        user_id,
        EVENTS,
    )


def swell_section(company, key, paragraphs):
    """It grows by so many numbered paragraphs of 5 KB."""
    company.place.sql(
        """
        UPDATE sections SET content = jsonb_set(content, '{blocks}', content -> 'blocks' || (
            SELECT jsonb_agg(jsonb_build_object(
                'kind', 'paragraph', 'text', 'Crate ' || n || repeat(' 安全', 720)) ORDER BY n)
            FROM generate_series(0, %s - 1) n))
        WHERE org_id = %s AND key = %s
        """,
        paragraphs,
        company.org_id,
        key,
    )

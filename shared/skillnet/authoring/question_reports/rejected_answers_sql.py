"""SQL on what people typed into the blanks of a course's live questions, and had refused."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value

# Of each blank. More than are shown, as some only differ in spelling or have since been accepted.
_MOST_READ = 40
_LONGEST = 100


class Typed(Value):
    node_id: UUID
    question_id: UUID
    blank: int
    text: str
    people: int


def in_missed_questions(tx: Tx, course_id: UUID, reader_id: UUID, fewest: int) -> list[Typed]:
    """The commonest first, in topics where `fewest` people besides the reader have answered.

    Where a question has several blanks, some of these were right.
    """
    return tx.all(
        Typed,
        """
        WITH live AS MATERIALIZED (
            SELECT n.id AS node_id, q.id, q.item ->> 'question' AS question
            FROM nodes n JOIN revisions v ON v.id = n.live_revision_id AND v.proof = 'check',
                 jsonb_to_recordset(v.questions) q (id uuid, item jsonb)
            WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL
              AND q.item ->> 'item_type' = 'fill_blank'
              AND %(fewest)s <= (
                  SELECT count(DISTINCT a.user_id)
                  FROM progress p JOIN attempts a ON a.progress_id = p.id
                  WHERE p.node_id = n.id AND a.user_id <> %(reader_id)s)
        ), typed AS (
            SELECT live.node_id, live.id AS question_id, t.place - 1 AS blank,
                   lower(btrim(t.text)) AS text, count(DISTINCT a.user_id) AS people
            FROM live JOIN progress p ON p.node_id = live.node_id
            JOIN deals d ON d.progress_id = p.id AND d.question_id = live.id AND NOT d.passed
                        AND d.item ->> 'question' = live.question
            JOIN attempts a ON (a.progress_id, a.deal_number) = (d.progress_id, d.number),
                 jsonb_array_elements_text(jsonb_path_query_array(a.answer, '$.answers[*]'))
                     WITH ORDINALITY t (text, place)
            WHERE length(btrim(t.text)) BETWEEN 1 AND %(longest)s
            GROUP BY 1, 2, 3, 4
        )
        SELECT * FROM (
            SELECT *, row_number() OVER (
                PARTITION BY question_id, blank ORDER BY people DESC, text
            ) AS rank FROM typed
        ) ranked WHERE rank <= %(most)s ORDER BY people DESC, question_id, blank, text
        """,
        course_id=course_id,
        reader_id=reader_id,
        fewest=fewest,
        longest=_LONGEST,
        most=_MOST_READ,
    )

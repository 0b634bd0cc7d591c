"""The job that makes a pack. It reads a batch of people at a time, and renews its lease between."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from uuid import UUID

from skillnet.base import aws
from skillnet.base.catalogs import day_in_words
from skillnet.base.db.database import Tx
from skillnet.base.errors import Forbidden
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.documents.logos import logos
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records.audit_packs import contents_sql, packs
from skillnet.records.audit_packs.archive import Archive
from skillnet.records.audit_packs.contents_sql import Employee
from skillnet.records.audit_packs.packs import DatedOrder, PackTooLarge
from skillnet.records.audit_packs.words import Sheet, said
from skillnet.records.certificates import certificates, certificates_sql, coverage
from skillnet.records.certificates.certificates import StoredCertificate
from skillnet.records.compliance import export, matrix, matrix_sql
from skillnet.records.compliance.matrix_sql import MatrixFilter
from skillnet.records.recorded import attachments_sql

_STANDINGS_AT_ONCE = 500
_SECONDS_TO_FINISH = 90


class _Maker:
    def __init__(self, platform: Platform, run: Run, boss: Actor, folder: Path) -> None:
        # Only this worker has reportlab, while the sweeper too loads this module.
        from skillnet.records.audit_packs.summary import Tally

        self.platform, self.run, self.boss = platform, run, boss
        self.order = order = DatedOrder(**run.job.payload)
        with run.transaction() as tx:
            scope = matrix.scope_of(platform, boss, MatrixFilter())
            _, self.dated = matrix.on_day(tx, scope, order.as_of)
            self.scope = scope.but(as_of=order.as_of)
            self.roster = contents_sql.roster(tx, self.scope, order.sites)
            columns = matrix_sql.columns(tx, as_of=order.as_of)
        self.courses = [it for it in columns if it.id in order.course_ids or not order.course_ids]
        # As in a certificate's evidence, only an admin reads the questions.
        sheets = [it for it in get_args(Sheet) if it != "questions" or boss.role == "admin"]
        self.archive = Archive(folder, sheets, order.language)
        self.tally = Tally()
        self.logo = logos.find(platform, boss.org_id)
        self.revision_ids: set[str] = set()
        self.attached: dict[str, str] = {}

    def write(self) -> None:
        employed = [person for person in self.roster if person.active]
        self.archive.add_rows("roster", map(_particulars, employed))
        self.archive.add_rows("leavers", [_particulars(it) for it in self.roster if not it.active])
        size = max(1, _STANDINGS_AT_ONCE // max(1, len(self.courses)))
        for number, start in enumerate(range(0, len(employed), size), 1):
            if self.run.seconds_left() < _SECONDS_TO_FINISH:
                raise PackTooLarge("time")
            self.run.keep_alive()
            self._add_people(employed[start : start + size], f"certificates/{number:04}.pdf")
            with self.run.transaction() as tx:
                self.run.note(tx, done=min(start + size, len(employed)), total=len(employed))
        with self.run.transaction() as tx:
            self.archive.add_rows("rules", contents_sql.rules(tx, self.revision_ids))
        self._add_summary()

    def _add_people(self, some: list[Employee], pdf_name: str) -> None:
        from skillnet.records.certificates.printing.sheet import bundle_of

        add, day = self.archive.add_rows, self.order.as_of
        user_ids, course_ids = [it.id for it in some], [it.id for it in self.courses]
        with self.run.transaction() as tx:
            tx.run("SET LOCAL jit = off")
            issued = self._add_standings(tx, some, pdf_name)
            ids, covered = [each.id for each in issued], coverage.covered_by_each(tx, issued)
            add("evidence", evidence := contents_sql.evidence(tx, ids))
            self.revision_ids.update(row[-1] for row in evidence if row[-1])
            if "questions" in self.archive.sheets:
                add("questions", contents_sql.questions(tx, ids))
            add("observations", contents_sql.observations(tx, user_ids, course_ids, day))
            records = contents_sql.records(tx, user_ids, course_ids, day)
        add("records", [[*row[:-1], row[-1] and self._attach(row[-1])] for row in records])
        if issued:
            origin = self.platform.settings.origins[0]
            read = (certificates.as_read(each, self.boss) for each in issued)
            papers = list(zip(read, covered, strict=True))
            bundle = bundle_of(papers, self.order.language, origin, self.logo)
            self.archive.add_file(pdf_name, bundle)

    def _add_standings(
        self, tx: Tx, some: list[Employee], pdf_name: str
    ) -> list[StoredCertificate]:
        """The certificates that they rest on, to be stamped as they stood that day."""
        language, day, held = self.order.language, self.order.as_of, []
        outlines = matrix_sql.outlines(tx, self.scope, [person.id for person in some])
        for person, outline in zip(some, outlines, strict=True):
            found = ((course, outline.by_course.get(str(course.id))) for course in self.courses)
            own = [(person, course, line) for course, line in found if line]
            statuses = {course.id: line.status for _, course, line in own}
            self.tally.add(person.site, not person.still_active, statuses)
            held += own
        codes = [line.code for *_, line in held if line.code]
        issued = {it.code: it for it in certificates_sql.with_codes(tx, codes, self.scope.now)}
        later = {it.code: it.revoked_on for it in issued.values() if (it.revoked_on or day) > day}
        rows = [
            [
                *(person.full_name, person.employee_number, person.email, person.job_title),
                *(person.site, course.title, export.status_in_words(line, language), line.date),
                *export.completion_of(line, language),
                *(line.code and pdf_name, later.get(line.code or "")),
            ]
            for person, course, line in held
        ]
        self.archive.add_rows("standings", rows)
        gaps = [row for row, (*_, line) in zip(rows, held, strict=True) if line.status != "valid"]
        self.archive.add_rows("gaps", gaps)
        then = [issued[code].but(today=day) for code in codes if code in issued]
        return [it.but(revoked_on=None) if it.code in later else it for it in then]

    def _attach(self, attachment_id: str) -> str | None:
        """Its name in the pack. A sign-in sheet goes in once."""
        if attachment_id not in self.attached:
            self.run.keep_alive()
            with self.run.transaction() as tx:
                found = attachments_sql.find(tx, UUID(attachment_id))
            if found is None:
                return None
            name = f"attachments/{len(self.attached) + 1:05}.{found.format}"
            self.archive.add_file(name, found.content, compress=False)
            self.attached[attachment_id] = name
        return self.attached[attachment_id]

    def _add_summary(self) -> None:
        from skillnet.records.audit_packs.summary import pdf_of
        from skillnet.records.certificates.printing.lettering import isolated

        order, language = self.order, self.order.language
        with self.run.transaction() as tx:
            me = people.account(tx, self.boss.id)
        when = "as_of" if order.as_of < self.dated.today else "so_far"
        headline = said(when, language).format(day=day_in_words(order.as_of, language))
        preamble = [
            said("made", language).format(
                day=day_in_words(self.dated.today, language), name=isolated(me.full_name)
            ),
            *([said("own_people", language)] if me.role == "manager" else []),
            said("sites" if order.sites else "all_sites", language).format(
                names=", ".join(map(isolated, order.sites))
            ),
            *export.caveat(self.dated, language),
        ]
        contents = [
            *(it.name for it in self.archive.sheets.values()),
            "certificates/",
            "attachments/",
        ]
        headline = f"{isolated(me.organization)}. {headline}"
        summary = pdf_of(self.tally, self.courses, headline, preamble, contents, language)
        self.archive.add_file("summary.pdf", summary)


def _particulars(person: Employee) -> list[object]:
    return [
        *(person.full_name, person.employee_number, person.email, person.job_title, person.site),
        *(person.manager_name, str(person.still_active).lower(), person.leaving_date),
    ]


def _make(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        asker = people.account(tx, run.job.created_by) if run.job.created_by else None
    if asker is None or not asker.active:
        raise Forbidden("wrong_role", "Whoever asked for this pack has left.")
    boss = Actor(id=asker.id, org_id=asker.org_id, role=asker.role, session_id=run.job.id)
    with TemporaryDirectory() as folder:
        maker = _Maker(platform, run, boss, Path(folder))
        with closing(maker.archive) as archive:
            maker.write()
            run.hold_until_timeout()
            archive.finish()
        with archive.path.open("rb") as file:
            key = packs.key_of(boss.org_id, run.job.id)
            bucket = platform.settings.upload_bucket
            aws.s3().put_object(Bucket=bucket, Key=key, Body=file, ContentType="application/zip")
    with run.transaction() as tx:
        run.complete(tx)


MAKING = Work(packs.MAKE, _make)

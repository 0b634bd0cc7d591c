"""More of the data set's history: what a company sets up around its courses."""

from tests.support import refreshers
from tests.support.certified import certificates_of
from tests.support.identity_provider import identity_provider, set_up_sso
from tests.support.integrations import Receiver, script
from tests.support.observing import checklist, observe, sign
from tests.support.pictures import diagram, pictured_manual, saved, upload_picture
from tests.support.recorded import attach, licence, record
from tests.support.statement_bank import ask, full_bank, only_confirm
from tests.support.static_course import static_course
from tests.support.translating import Translating, choose


class Workplace:
    def __init__(self, history):
        self.history, self.company, self.admin = history, history.company, history.admin
        self.person = history.hire("workplace@sample.example")

    def steps(self):
        return (self.connect_systems, self.sort_and_confirm, self.be_observed, self.move_site)

    def connect_systems(self):
        """Payroll records a licence, of which a webhook tells. The admin corrects the record."""
        course, payroll = licence(self.company), script(self.company, "records:write")
        with Receiver() as receiver:
            receiver.subscribe(self.admin)
            made = record(course, self.person.id, "2024-03-01", by=payroll, provider="Sample")
            self.company.eventually(receiver.accepted)
            self.admin.call("PUT", receiver.path, {"events": ["training.expired"]})
        correction = {"completed_on": "2024-03-02", "attachment_id": attach(self.admin)}
        self.admin.post(f"/records/{made['id']}/correct", **correction, reason="Misread")
        with identity_provider() as provider:
            set_up_sso(self.admin, provider)
        self.history.reads(self.admin, f"/records?course_id={course.id}")
        self.history.reads(self.admin, f"/tokens/{payroll.token['id']}/audit")

    def sort_and_confirm(self):
        """On a manual with a picture. The course is left with a draft, and with a reviewer."""
        course = self.company.new_course(self.company.upload("bakery.html", pictured_manual()))
        topic = {"summary": "What the manual says.", "criticality": "critical"}
        titles = ("Cold storage", "Ovens")
        course.put([topic | {"title": it, "source_headings": [it]} for it in titles])
        cold, ovens = course.node_ids
        ask(course, cold, full_bank())
        only_confirm(course, ovens)
        learner = course.publish().enroll(self.person)
        learner.learn(cold)
        read = learner.lesson(ovens)["render_id"]
        self.person.post(f"/nodes/{ovens}/renders/{read}/report", reason="unclear")
        learner.confirm(ovens)
        course.put([node | {"title": f"{node['title']}, again"} for node in course.nodes])
        grant = f"/courses/{course.id}/grants"
        self.admin.call("PUT", f"{grant}/{self.history.cashier.id}", {"power": "reviewer"})
        self.history.reads(self.admin, grant, f"{course.path}/nodes/{cold}/items")
        self.history.reads(self.person, f"/courses/{course.id}/nodes")

    def be_observed(self):
        """After a fixed course, read in Spanish. A changed exercise then returns as a refresher."""
        course = static_course(self.company, {"content": {"statement": "Eggs go below cream."}})
        upload_picture(self.admin, course.id, saved(diagram()))
        slicer, spanish = checklist(course), Translating(course).finish()
        learner = course.enroll(self.person)
        choose(learner, "es")
        learner.take()
        sign(learner, observe(self.history.manager, learner.id, slicer, True, True))
        choose(learner, "en")
        course.revise(course.exercise_ids[0], content={"statement": "Eggs go at the bottom."})
        self.person.post(
            refreshers.answer_path(refreshers.dealt(learner)), answer=refreshers.FORGOT
        )
        self.history.reads(self.admin, f"{spanish.path}/segments", f"/courses/{course.id}/pictures")
        self.history.reads(self.person, "/observations")
        for certificate in certificates_of(learner):
            self.history.reads(self.admin, f"/certificates/{certificate['id']}/evidence")

    def move_site(self):
        self.admin.call("PATCH", f"/users/{self.person.id}", {"site": "Quay"})
        zones = [{"site": "Quay", "time_zone": "Atlantic/Canary"}]
        self.admin.call("PUT", "/settings/organization", {"sites": zones})
        learner = static_course(self.company).enroll(self.person)
        later = {"deadline": "2099-01-01", "change_deadlines": True}
        self.admin.post("/enrollments", course_id=learner.course.id, user_ids=[learner.id], **later)
        self.admin.post(f"/enrollments/{learner.enrollment()['id']}/withdraw")

"""A live course with a model behind it, and the prompts that reach it as a writer."""

from skillnet.base.llm.fixtures import Fixtures
from tests.support.lesson_answers import lesson_text


class Classroom:
    def __init__(self, bench, company, monkeypatch, *nodes):
        self.course = company.live_course(*nodes)
        self.nodes = self.course.node_ids
        self.prompts = []
        bench.model_answers("lesson", lesson_text())
        stream = Fixtures.stream

        def overheard(fixtures, request):
            if request.prompt.use_case != "lesson_reader":
                self.prompts.append(request.prompt)
            return stream(fixtures, request)

        monkeypatch.setattr(Fixtures, "stream", overheard)

    def join(self, **profile):
        """A learner who has failed the first node's pre-test."""
        learner = self.course.enroll(**profile)
        learner.pre_test(self.nodes[0], False, False)
        return learner

    def prompt_for(self, learner, node=0, **wish):
        """What the model is told when this learner asks for a lesson that nobody has had."""
        before = len(self.prompts)
        learner.lesson(self.nodes[node], **wish)
        (prompt,) = self.prompts[before:]
        return prompt.user

    def report(self, learner, *types, element="texto", node=0, **more):
        events = [{"type": kind, "element": element, **more} for kind in types]
        learner.client.post(f"/nodes/{self.nodes[node]}/events", events=events)

    def rate(self, learner, difficulty, node=0, **more):
        learner.client.post(f"/nodes/{self.nodes[node]}/feedback", difficulty=difficulty, **more)

"""A model that gives the answers it was handed, in order, and keeps the prompts."""

import json

from skillnet.base.llm.interface import Reply


class ScriptedModel:
    """An answer is text, a value for JSON, an error to raise or a function of the prompt."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.prompts = []

    @property
    def use_cases(self):
        return [prompt.use_case for prompt in self.prompts]

    def complete(self, prompt, listener=None):
        self.prompts.append(prompt)
        assert self.answers, f"Nothing is scripted for {prompt.use_case}:\n{prompt.user}"
        answer = self.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        if callable(answer):
            answer = answer(prompt)
        return Reply(text=answer if isinstance(answer, str) else json.dumps(answer), model="script")

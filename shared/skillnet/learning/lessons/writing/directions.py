"""What each value of a brief asks of the writer."""

from skillnet.base.values import Language
from skillnet.courses.content import UiFormat
from skillnet.learning.lessons.brief import Band, Bloom, Emphasis, Length, Remedial

LANGUAGES: dict[Language, str] = {
    "en": 'Write everything the learner reads in plain English, addressing them as "you".',
    "es": 'Write everything the learner reads in plain Spanish, addressing them as "tú". '
    "Component names, their fixed values and the key's field names stay in English.",
}
BANDS: dict[Band, str] = {
    "novice": "The learner is new to this. Use short sentences, explain each trade term where it "
    "first appears, and show one case from start to finish before asking anything.",
    "neutral": "The learner knows the job but not these rules. State each rule with its reason, "
    "where the manual gives one, and add one brief example.",
    "advanced": "The learner is experienced. Skip definitions and routine; state the rules "
    "tersely, and spend the words on limits, exceptions and the mistakes that experts still make.",
}
BLOOMS: dict[Bloom, str] = {
    "understand": "Aim at understanding: a question asks what a rule means or which one holds.",
    "apply": "Aim at applying: a question sets a situation at work and asks what to do.",
    "analyze": "Aim at analysing: a question sets a case where two rules meet, or asks what "
    "went wrong in one.",
}
LENGTHS: dict[Length, str] = {
    "short": "Keep it to about 120 words outside the questions, two sentences a block at most. "
    "Cut examples before facts.",
    "medium": "Keep it to about 220 words outside the questions.",
    "long": "Use up to about 380 words outside the questions, with reasons and a second example.",
}
FORMATS: dict[UiFormat, str] = {
    "explanation": "Shape: the lead, then the rules and any procedure, then one QuizItem.",
    "exercise": "Shape: a lead that sets a situation, the facts needed to handle it, then a Card "
    "with two or three QuizItems of different types.",
    "chart": "Shape: the lead, a Chart of figures from the manual that share a unit (a Table if "
    "there are no such figures), what they mean for the work, then one QuizItem.",
    "mixed": "Shape: the lead, a Callout, a StepSequence or a Table, an example in a Card, then "
    "one QuizItem.",
}
EMPHASES: dict[Emphasis, str] = {
    "text": "This learner does best with prose: prefer short paragraphs to tables.",
    "exercise": "This learner does best by practising: add one more QuizItem.",
    "code": "This learner does best with exact forms: put any command, formula or set wording "
    "from the manual in a CodeBlock.",
    "data": "This learner does best with data: set limits and comparisons out in a Table.",
}
REMEDIES: dict[Remedial, str] = {
    "worked_example": "The learner has failed twice. Add a Card with a worked example that shows "
    "each decision and the rule behind it.",
    "smaller_steps": "The learner found this hard. Take smaller steps, one idea to a sentence, "
    "and ask an easier question.",
    "harder_case": "The learner found this easy. Build on a less obvious case, at the edge of a "
    "rule.",
    "recap_prerequisite": "The learner is unsure of an earlier topic. Right after the lead, "
    "recall it in one line.",
    "detail_error": "The learner slipped on a detail. Put exact figures and terms in bold, and "
    "set apart those that are easily confused.",
    "procedural_error": "The learner had the right parts in the wrong order. Show the procedure "
    "as a StepSequence, and make clear what must come first.",
    "conceptual_error": "The learner misunderstood the idea. Contrast a case where the rule "
    "holds with one where it does not.",
}
# One for each variant of a brief.
ANGLES = (
    "Open with the moment at work when this matters.",
    "Open with a mistake that is easy to make, and teach by putting it right.",
    "Open with a question that a customer or a colleague might ask, and teach by answering it.",
)

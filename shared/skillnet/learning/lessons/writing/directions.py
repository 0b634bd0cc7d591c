"""What each value of a brief asks of the writer."""

from skillnet.base.catalogs import form_of_address
from skillnet.base.languages import language_name, same_language
from skillnet.base.values import Language
from skillnet.courses.content import UiFormat
from skillnet.learning.lessons.brief import Band, Bloom, Emphasis, Length, Remedial

BANDS: dict[Band, str] = {
    "novice": "The learner is new to this. Use short sentences and everyday words, and let the "
    "example follow one ordinary case from start to finish.",
    "neutral": "The learner knows the job but not these rules. Give one brief example.",
    "advanced": "The learner is experienced. Skip the routine: set the example at a limit or an "
    "exception, where experts still go wrong.",
}
BLOOMS: dict[Bloom, str] = {
    "understand": "Aim at understanding: a question asks what a rule means or which one holds.",
    "apply": "Aim at applying: a question sets a situation at work and asks what to do.",
    "analyze": "Aim at analysing: a question sets a case where two rules meet, or asks what "
    "went wrong in one.",
}
LENGTHS: dict[Length, str] = {
    "short": "Keep the scene and the example to about 60 words in all.",
    "medium": "Keep the scene and the examples to about 120 words in all.",
    "long": "Use up to about 220 words for the scene and the examples, with a second example.",
}
FORMATS: dict[UiFormat, str] = {
    "explanation": "Shape: the scene, the main rules, an example, the other rules, one QuizItem.",
    "exercise": "Shape: the scene, the rules, then a Stack of two or three QuizItems on different "
    "rules.",
    "chart": "Shape: the scene, a Chart of figures from the manual that share a unit (none if "
    "there are no such figures), the rules, an example, one QuizItem.",
    "mixed": "Shape: the scene, the main rules with any picture or table, an example, the other "
    "rules, then a Stack of two QuizItems of different types.",
}
EMPHASES: dict[Emphasis, str] = {
    "text": "This learner does best with prose: tell the example as a fuller story.",
    "exercise": "This learner does best by practising: add one more QuizItem.",
    "code": "This learner does best with exact forms: put any listing or quoted wording of the "
    "manual in a CodeBlock.",
    "data": "This learner does best with data: place the manual's tables early, and build the "
    "example on its figures.",
}
REMEDIES: dict[Remedial, str] = {
    "worked_example": "The learner has failed twice. Make the example a worked one, which shows "
    "each thing that the person notices and decides.",
    "smaller_steps": "The learner found this hard. Take smaller steps, one idea to a sentence, "
    "and ask an easier question.",
    "harder_case": "The learner found this easy. Build on a less obvious case, at the edge of a "
    "rule.",
    "recap_prerequisite": "The learner is unsure of an earlier topic. Let the scene begin where "
    "that topic's work ends.",
    "detail_error": "The learner slipped on a detail. Let the example turn on an exact figure or "
    "term, and put it in bold.",
    "procedural_error": "The learner had the right parts in the wrong order. Let the example go "
    "through the procedure, and make clear what comes first.",
    "conceptual_error": "The learner misunderstood the idea. Contrast a case where the rule "
    "holds with one where it does not.",
}
# One for each variant of a brief.
ANGLES = (
    "Open with the moment at work when this matters.",
    "Open with the moment just before an easy mistake, and let the example avoid it.",
    "Open with a question that a customer or a colleague asks, and let the example answer it.",
)


def in_language(language: Language) -> str:
    you = form_of_address(language)
    address = f', addressing them as "{you}"' if you else ""
    told = f"Write everything the learner reads in plain {language_name(language)}{address}."
    if same_language(language, "en"):
        return told
    return f"{told} Component names, their fixed values and the key's field names stay in English."

"""What a pack's files are called and what they say, in each language."""

from typing import Literal

from skillnet.base.values import Language

Sheet = Literal[
    "roster",
    "leavers",
    "standings",
    "gaps",
    "evidence",
    "questions",
    "rules",
    "records",
    "observations",
]

_PERSON = {
    "en": "Name|Employee number|E-mail|Job title|Site|Manager|Employed today|Leaving date",
    "es": "Nombre|Número de empleado|Correo electrónico|Puesto|Centro|Responsable|"
    "Sigue en la empresa|Fecha de baja",
}
_STANDING = {
    "en": "Name|Employee number|Job title|Site|Course|Status|Date|Completed|Score, %|Certificate|"
    "Certificate's file|Revoked later, on",
    "es": "Nombre|Número de empleado|Puesto|Centro|Curso|Estado|Fecha|Completado|Nota, %|"
    "Certificado|Archivo del certificado|Revocado después, el",
}
_HEADINGS: dict[Sheet, dict[str, str]] = {
    "roster": _PERSON,
    "leavers": _PERSON,
    "standings": _STANDING,
    "gaps": _STANDING,
    "evidence": {
        "en": "Name|Employee number|Course|Certificate|Requirement|Proof|State|Since|Waived by|"
        "Reason|Content approved by|Approved|Manual|Version|Manual's SHA-256|Revision",
        "es": "Nombre|Número de empleado|Curso|Certificado|Requisito|Prueba|Estado|Desde|"
        "Convalidado por|Motivo|Contenido aprobado por|Aprobado|Manual|Versión|SHA-256 del manual|"
        "Revisión",
    },
    "questions": {
        "en": "Name|Employee number|Course|Certificate|Topic|Question|Options|Right|Answered",
        "es": "Nombre|Número de empleado|Curso|Certificado|Tema|Pregunta|Opciones|Acertada|"
        "Respondida",
    },
    "rules": {
        "en": "Course|Topic|Revision|Section of the manual|The manual's words|Tested",
        "es": "Curso|Tema|Revisión|Sección del manual|Texto del manual|Evaluada",
    },
    "records": {
        "en": "Name|Employee number|Course|Completed|Valid until|Provider|Recorded by|Recorded|"
        "Voided|Corrections, each with what it said before|Attachment",
        "es": "Nombre|Número de empleado|Curso|Completado|Válido hasta|Entidad|Registrado por|"
        "Registrado|Anulado|Correcciones, cada una con lo que decía antes|Adjunto",
    },
    "observations": {
        "en": "Name|Employee number|Course|Checklist|Observer|Signed by the observer|"
        "Signed by the person|Step|Done right|Note",
        "es": "Nombre|Número de empleado|Curso|Lista|Observador|Firma del observador|"
        "Firma de la persona|Paso|Bien hecho|Nota",
    },
}
# The columns whose cells are codes of ours, by place. Nothing that people typed is translated.
CODED: dict[Sheet, tuple[int, ...]] = {
    "roster": (6,),
    "leavers": (6,),
    "evidence": (5, 6),
    "questions": (7,),
    "rules": (5,),
    "records": (8,),
    "observations": (8,),
}

_WORDS: dict[str, tuple[str, str]] = {
    "true": ("Yes", "Sí"),
    "false": ("No", "No"),
    "met": ("Met", "Cumplido"),
    "waived": ("Waived", "Convalidado"),
    "open": ("Not met", "Sin cumplir"),
    "topic": ("Topic", "Tema"),
    "probe": ("Pre-test", "Prueba previa"),
    "check": ("Check", "Comprobación"),
    "confirmation": ("Read and confirmed", "Leído y confirmado"),
    "lesson": ("Lesson", "Lección"),
    "exercise": ("Exercise", "Ejercicio"),
    "observation": ("Observation", "Observación"),
    "title": ("Training audit pack", "Dosier de auditoría de formación"),
    "as_of": ("As it stood at the end of {day}", "Situación al final del {day}"),
    "made": ("Made on {day} for {name}.", "Preparado el {day} para {name}."),
    "own_people": (
        "It covers only the people whom this manager oversees.",
        "Abarca solo a las personas que dependen de este responsable.",
    ),
    "sites": ("Sites: {names}.", "Centros: {names}."),
    "all_sites": ("Every site.", "Todos los centros."),
    "people": (
        "People employed on that day: {people}. Of them, have left since: {left}. "
        "Have a gap: {gaps}. Are on none of these courses: {idle}.",
        "Personas en plantilla ese día: {people}. De ellas, ya no están: {left}. "
        "Tienen algo pendiente: {gaps}. No están en ninguno de estos cursos: {idle}.",
    ),
    "by_course": ("By course", "Por curso"),
    "by_site": ("By site", "Por centro"),
    "no_site": ("No site", "Sin centro"),
    "all": ("All", "Total"),
    "share": ("Share valid", "% vigente"),
    "valid": ("Valid", "Vigente"),
    "due": ("Due", "Pendiente"),
    "overdue": ("Overdue", "Atrasado"),
    "expired": ("Expired", "Caducado"),
    "contents": ("What is in this pack", "Qué contiene este dosier"),
    "roster.csv": (
        "Everyone employed on that day, with their job, site and manager then.",
        "Toda la plantilla de ese día, con su puesto, centro y responsable de entonces.",
    ),
    "leavers.csv": ("Those who had already left.", "Quienes ya habían dejado la empresa."),
    "standings.csv": (
        "Each person on each of their courses. The date is the deadline, or the last valid day.",
        "Cada persona en cada uno de sus cursos. La fecha es el plazo o el último día de validez.",
    ),
    "gaps.csv": (
        "The standings that were due, overdue or expired.",
        "Lo que estaba pendiente, atrasado o caducado.",
    ),
    "certificates/": (
        "The certificates that the standings rest on. Each names the page that verifies it.",
        "Los certificados en que se basa cada estado. Cada uno indica dónde verificarlo.",
    ),
    "evidence.csv": (
        "How each requirement of those certificates was met, and on which manual.",
        "Cómo se cumplió cada requisito de esos certificados, y con qué manual.",
    ),
    "questions.csv": (
        "The questions that counted, as they were asked.",
        "Las preguntas que contaron, tal como se hicieron.",
    ),
    "rules.csv": (
        "The manual's words behind each topic, by the revision that the evidence names.",
        "El texto del manual de cada tema, según la revisión que cita la evidencia.",
    ),
    "observations.csv": (
        "Each step of each observation at work, passed or not.",
        "Cada paso de cada observación en el puesto, superada o no.",
    ),
    "records.csv": (
        "Training done elsewhere by that day, with when it was entered. SkillNet did not test it.",
        "Formación hecha fuera hasta ese día, y cuándo se registró. SkillNet no la evaluó.",
    ),
    "attachments/": ("The files that those records carry.", "Los archivos de esos registros."),
}


def headings(sheet: Sheet, language: Language) -> list[str]:
    return _HEADINGS[sheet][language].split("|")


def said(key: str, language: Language) -> str:
    """A code that has no words, such as a new kind of requirement, stands for itself."""
    english, spanish = _WORDS.get(key, (key, key))
    return spanish if language == "es" else english

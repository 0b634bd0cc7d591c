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

# Every sheet about people begins with these.
_WHO = {"en": "Name|Employee number|E-mail", "es": "Nombre|Número de empleado|Correo electrónico"}
_PERSON = {
    "en": "Job title|Site|Manager|Employed today|Leaving date",
    "es": "Puesto|Centro|Responsable|Sigue en la empresa|Fecha de baja",
}
_STANDING = {
    "en": "Job title|Site|Course|Status|Date|Completed|Score, %|Certificate|"
    "Certificate's file|Revoked later, on",
    "es": "Puesto|Centro|Curso|Estado|Fecha|Completado|Nota, %|"
    "Certificado|Archivo del certificado|Revocado después, el",
}
_HEADINGS: dict[Sheet, dict[str, str]] = {
    "roster": _PERSON,
    "leavers": _PERSON,
    "standings": _STANDING,
    "gaps": _STANDING,
    "evidence": {
        "en": "Course|Certificate|Requirement|Proof|State|Since|Waived by|"
        "Reason|Content approved by|Approved|Manual|Version|Manual's SHA-256|Revision",
        "es": "Curso|Certificado|Requisito|Prueba|Estado|Desde|"
        "Convalidado por|Motivo|Contenido aprobado por|Aprobado|Manual|Versión|SHA-256 del manual|"
        "Revisión",
    },
    "questions": {
        "en": "Course|Certificate|Topic|Question|Options|Right|Answered",
        "es": "Curso|Certificado|Tema|Pregunta|Opciones|Acertada|Respondida",
    },
    "rules": {
        "en": "Course|Topic|Revision|Section of the manual|The manual's words|Tested",
        "es": "Curso|Tema|Revisión|Sección del manual|Texto del manual|Evaluada",
    },
    "records": {
        "en": "Course|Completed|Valid until|Provider|Recorded by|Recorded|"
        "Voided|Corrections, each with what it said before|Attachment",
        "es": "Curso|Completado|Válido hasta|Entidad|Registrado por|"
        "Registrado|Anulado|Correcciones, cada una con lo que decía antes|Adjunto",
    },
    "observations": {
        "en": "Course|Checklist|Observer|Signed by the observer|"
        "Signed by the person|Observation passed|Step|Done right|Note",
        "es": "Curso|Lista|Observador|Firma del observador|"
        "Firma de la persona|Observación superada|Paso|Bien hecho|Nota",
    },
}
# The columns whose cells are codes of ours, by place. Nothing that people typed is translated.
CODED: dict[Sheet, tuple[int, ...]] = {
    "roster": (6,),
    "leavers": (6,),
    "evidence": (6, 7),
    "questions": (8,),
    "rules": (5,),
    "records": (9,),
    "observations": (8, 10),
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
    "so_far": (
        "As it stood on {day}, when this pack was made",
        "Situación el {day}, al preparar este dosier",
    ),
    "made": ("Made on {day} for {name}.", "Preparado el {day} para {name}."),
    "own_people": (
        "It covers only the people whom this manager oversees.",
        "Abarca solo a las personas que dependen de este responsable.",
    ),
    "sites": ("Sites: {names}.", "Centros: {names}."),
    "all_sites": ("Every site.", "Todos los centros."),
    "people": ("People employed on that day", "Personas en plantilla ese día"),
    "left": ("People who have left since", "Personas que han dejado la empresa desde entonces"),
    "gaps": (
        "People with training due, overdue or expired",
        "Personas con formación pendiente, atrasada o caducada",
    ),
    "idle": (
        "People with none of these courses assigned",
        "Personas sin ninguno de estos cursos asignado",
    ),
    "reading": ("How to read the files", "Cómo leer los archivos"),
    "who": (
        "Every file names a person alike. Match rows by employee number, or by e-mail for "
        "someone who has no number.",
        "Todos los archivos identifican igual a cada persona. Cruce las filas por el número de "
        "empleado o, si no lo tiene, por el correo electrónico.",
    ),
    "score": (
        "“Score, %” is not the share of right answers: it is the average, over the required "
        "tested or waived topics, of an estimate of mastery in which recent answers count most "
        "and which a pass or waiver raises to at least the pass mark. In a course of exercises, "
        "it is the average share of the points in the required exercises passed.",
        "«Nota, %» no es el porcentaje de aciertos: es la media, entre los temas obligatorios "
        "evaluados o convalidados, de una estimación del dominio en la que pesan más las últimas "
        "respuestas y que, al aprobar o convalidar, sube al menos hasta el umbral del tema. "
        "En un curso de ejercicios, es "
        "el porcentaje medio de puntos en los ejercicios obligatorios superados.",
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
    who = [] if sheet == "rules" else _WHO[language].split("|")
    return [*who, *_HEADINGS[sheet][language].split("|")]


def said(key: str, language: Language) -> str:
    """A code that has no words, such as a new kind of requirement, stands for itself."""
    english, spanish = _WORDS.get(key, (key, key))
    return spanish if language == "es" else english

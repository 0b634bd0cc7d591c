"""What onboarding says, in each language."""

from collections.abc import Mapping
from dataclasses import dataclass

from skillnet.base.values import Language


@dataclass(frozen=True)
class Words:
    notice: str
    common_roles: tuple[str, ...]
    # By question id.
    prompts: Mapping[str, str]
    # By option value.
    labels: Mapping[str, str]
    hints: Mapping[str, str]


WORDS: Mapping[Language, Words] = {
    "en": Words(
        notice="Your job title and line of business go to the AI provider, to make the examples "
        "fit. Your name never does. You can erase your answers in your profile at any time; a "
        "minimal record of your training stays, so that your completed courses still count.",
        common_roles=("Sales assistant", "Shift supervisor", "Warehouse worker", "Office clerk"),
        prompts={
            "role_title": "What job do you do?",
            "goal": "What brings you here?",
            "experience_level": "How much experience do you have in this job?",
            "preset": "How do you like to learn?",
            "accessibility": "Would any of these make reading easier?",
        },
        labels={
            "onboarding": "I’m new and want to find my feet",
            "specific_gap": "I need to get good at one thing",
            "assigned": "I was asked to take a course",
            "none": "None yet",
            "some": "Some",
            "experienced": "A lot",
            "standard": "A page at a time",
            "focus": "Step by step",
            "fast": "Just the essentials",
            "short_blocks": "Shorter lessons",
            "reduce_motion": "Less movement",
            "high_contrast": "Stronger contrast",
            "extra_time": "No hurry",
        },
        hints={
            "standard": "The whole lesson, to read at your pace",
            "focus": "One small piece on screen at a time",
            "fast": "The shortest lesson that covers the rules",
            "short_blocks": "Two sentences to a block at most",
            "reduce_motion": "Nothing slides or fades",
            "high_contrast": "Text and borders stand out more",
            "extra_time": "Messages stay until you close them, and your reading speed is ignored",
        },
    ),
    "es": Words(
        notice="Tu puesto y tu sector se envían al proveedor de IA para adaptar los ejemplos. Tu "
        "nombre, nunca. Puedes borrar tus respuestas desde tu perfil cuando quieras; se conserva "
        "un registro mínimo de tu formación para que tus cursos completados sigan contando.",
        common_roles=("Dependiente", "Encargado de turno", "Mozo de almacén", "Administrativo"),
        prompts={
            "role_title": "¿En qué trabajas?",
            "goal": "¿Qué te trae por aquí?",
            "experience_level": "¿Cuánta experiencia tienes en este puesto?",
            "preset": "¿Cómo prefieres aprender?",
            "accessibility": "¿Algo de esto te facilitaría la lectura?",
        },
        labels={
            "onboarding": "Acabo de llegar y quiero situarme",
            "specific_gap": "Necesito dominar algo concreto",
            "assigned": "Me han pedido que haga un curso",
            "none": "Todavía ninguna",
            "some": "Algo",
            "experienced": "Mucha",
            "standard": "Una página cada vez",
            "focus": "Paso a paso",
            "fast": "Solo lo esencial",
            "short_blocks": "Lecciones más cortas",
            "reduce_motion": "Menos movimiento",
            "high_contrast": "Contraste más fuerte",
            "extra_time": "Sin prisa",
        },
        hints={
            "standard": "La lección entera, para leerla a tu ritmo",
            "focus": "Un fragmento en pantalla cada vez",
            "fast": "La lección más corta que cubre las normas",
            "short_blocks": "Dos frases por bloque como mucho",
            "reduce_motion": "Nada se desliza ni se desvanece",
            "high_contrast": "El texto y los bordes destacan más",
            "extra_time": "Los avisos siguen ahí hasta que los cierras, y no se tiene en cuenta "
            "tu velocidad de lectura",
        },
    ),
}

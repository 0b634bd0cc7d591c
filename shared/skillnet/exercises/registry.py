"""Every exercise type, and the one way in for an exercise that is to be saved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union, get_type_hints

from pydantic import Field, GetJsonSchemaHandler, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, core_schema

from skillnet.base.errors import Invalid
from skillnet.exercises.exercise import Exercise, Fault, View
from skillnet.exercises.validators.base import Shape

# Each type's module under `types/`, and its class there.
_HOMES = {
    "test": "choice:Choice",
    "true_false": "statement:Statement",
    "fill_blank": "gaps:Gaps",
    "order_steps": "steps:Steps",
    "practical_case": "case:Case",
    "dialogue": "dialogue:Dialogue",
    "crucigrama": "crossword:Crossword",
    "linea_tiempo": "timeline:Timeline",
    "sopa_letras": "word_search:WordSearch",
    "completar_espacios": "blanks:Blanks",
    "verdadero_falso": "true_or_false:TrueOrFalse",
    "mapa_conceptual": "concept_map:ConceptMap",
    "emparejamiento": "matching:Matching",
    "detective_textual": "detective:Detective",
    "prediccion_narrativa": "predictions:Predictions",
    "construccion_hipotesis": "causes:Causes",
    "puzzle_contexto": "puzzle:Puzzle",
    "rueda_inferencias": "wheel:Wheel",
    "tribunal_opiniones": "opinion:Opinion",
    "debate_digital": "debate:Debate",
    "analisis_fuentes": "sources:Sources",
    "podcast_argumentativo": "podcast:Podcast",
    "matriz_perspectivas": "matrix:Matrix",
}
_MOST_REPORTED = 20


class _Types(Mapping[str, type[Exercise]]):
    """Imports a type when it is first asked for: a function's start should not pay for them all."""

    def __getitem__(self, type_name: str) -> type[Exercise]:
        return _imported(_HOMES[type_name])

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


@cache
def _imported(home: str) -> type[Exercise]:
    kind: type[Exercise] = resolve_name(f"skillnet.exercises.types.{home}")
    return kind


TYPES = _Types()


@dataclass(frozen=True)
class _OfAnyType:
    """A field of a reply, sent as whatever it is. Only the OpenAPI document lists the choices."""

    part: Callable[[type[Exercise]], object]
    discriminator: str | None = "type"

    def __get_pydantic_core_schema__(self, base: type, handler: object) -> CoreSchema:
        as_it_is = core_schema.simple_ser_schema("any")
        return core_schema.is_instance_schema(base, serialization=as_it_is)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        choices: Any = Union[tuple(map(self.part, TYPES.values()))]  # noqa: UP007
        tagged: Any = Annotated[choices, Field(discriminator=self.discriminator)]
        return handler(TypeAdapter(tagged).core_schema)


# For routes, and through them the web app.
Written = Annotated[Exercise, _OfAnyType(lambda kind: kind)]
AnyView = Annotated[View, _OfAnyType(lambda kind: get_type_hints(kind.laid_out)["return"])]
AnyAnswer = Annotated[Shape, _OfAnyType(lambda kind: kind.answered_with, discriminator=None)]
if TYPE_CHECKING:
    TypeName = str
else:
    TypeName = Literal[tuple(TYPES)]


def kind_of(type_name: str) -> type[Exercise]:
    if type_name not in TYPES:
        raise Invalid("unknown_type", f"The type must be one of {', '.join(TYPES)}.")
    return TYPES[type_name]


def stored(type_name: str, content: object, solution: object) -> Exercise:
    """An exercise that was checked when it was saved."""
    return kind_of(type_name).model_validate({"content": content, "solution": solution})


def checked(type_name: str, content: object, solution: object) -> Exercise:
    """The exercise as it is to be stored, or a refusal that names each field at fault."""
    try:
        exercise = stored(type_name, content, solution)
    except ValidationError as invalid:
        raise refusal("invalid_exercise", faults_in(invalid)) from invalid
    if faults := list(exercise.faults()):
        raise refusal("invalid_exercise", faults)
    return exercise.to_store()


def faults_in(invalid: ValidationError, *within: str) -> list[Fault]:
    return [
        Fault(
            ".".join(map(str, [*within, *error["loc"]])),
            error["type"],
            error["msg"],
            {k: v for k, v in error.get("ctx", {}).items() if isinstance(v, str | int)},
        )
        for error in invalid.errors()
    ]


def refusal(code: str, faults: list[Fault]) -> Invalid:
    errors = [asdict(fault) for fault in faults[:_MOST_REPORTED]]
    return Invalid(code, f"{faults[0].field}: {faults[0].message}.", errors=errors)

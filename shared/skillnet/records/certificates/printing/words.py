"""What a certificate says, in each language."""

from datetime import date

from skillnet.base.catalogs import day_in_words
from skillnet.base.values import Language, Value
from skillnet.records.certificates.coverage import Shown


class Words(Value):
    heading: str
    certifies: str
    completed: str
    employee_number: str
    issued: str
    expires: str
    never: str
    code: str
    time_spent: str
    verify: str
    verify_by_code: str
    waived: str
    more: str
    rules: str
    not_covered: str
    topics: str
    shown: dict[Shown, str]
    recall: str
    left_out_by: str
    left_out_by_default: str
    erased: str
    revoked: str
    expired: str
    unprintable: str
    language: Language

    def day(self, day: date) -> str:
        return day_in_words(day, self.language)


WORDS: dict[Language, Words] = {
    "en": Words(
        heading="Certificate of training",
        certifies="This certifies that",
        completed="has completed the course",
        employee_number="Employee number {number}",
        issued="Issued",
        expires="Valid until",
        never="Does not expire",
        code="Verification code",
        time_spent="Time spent: about {minutes} min.",
        verify="Scan to see whether it is valid today, or enter the code at {address}",
        verify_by_code="To see whether it is valid today, enter the code at {address}",
        waived="Waived (signed off without a test): {titles}",
        more="and {count} more",
        rules="Rules of the manual: {tested} tested, {taught} only taught, {left_out} left out.",
        not_covered="In topics that this certificate does not cover: {not_covered}.",
        topics="Topics of certificate {code}: {holder_name}, {course_title}",
        shown={
            "tested": "tested",
            "recall": "tested for recall",
            "confirmed": "read and confirmed",
            "waived": "waived",
        },
        recall="Questions that test recall use the manual's own sentences.",
        left_out_by="Rules were left out by: {names}. The evidence gives each reason.",
        left_out_by_default="Covers, licences, references and contacts are left out by default.",
        erased="a person since erased",
        revoked="Revoked on {day}",
        expired="Expired: it was valid until {day}",
        unprintable="{mark} stands for a character that cannot be printed here. "
        "The verification page shows names and titles in full.",
        language="en",
    ),
    "es": Words(
        heading="Certificado de formación",
        certifies="Se certifica que",
        completed="ha completado el curso",
        employee_number="Número de empleado {number}",
        issued="Fecha de emisión",
        expires="Válido hasta",
        never="No caduca",
        code="Código de verificación",
        time_spent="Tiempo dedicado: unos {minutes} min.",
        verify="Escanea para ver si sigue siendo válido, o escribe el código en {address}",
        verify_by_code="Para ver si sigue siendo válido, escribe el código en {address}",
        waived="Convalidado (sin evaluación): {titles}",
        more="y {count} más",
        rules="Normas evaluadas: {tested}; solo enseñadas: {taught}; excluidas: {left_out}.",
        not_covered="En temas que este certificado no cubre: {not_covered}.",
        topics="Temas del certificado {code}: {holder_name}, {course_title}",
        shown={
            "tested": "evaluado",
            "recall": "evaluado de memoria",
            "confirmed": "leído y confirmado",
            "waived": "convalidado",
        },
        recall="Las preguntas de memoria usan las frases del propio manual.",
        left_out_by="Excluyeron normas: {names}. Las evidencias dan cada motivo.",
        left_out_by_default="Portadas, licencias, referencias y contactos se excluyen por defecto.",
        erased="una persona ya borrada",
        revoked="Revocado el {day}",
        expired="Caducado: fue válido hasta el {day}",
        unprintable="{mark} sustituye a un carácter que no se puede imprimir aquí. "
        "La página de verificación muestra completos los nombres y los títulos.",
        language="es",
    ),
}

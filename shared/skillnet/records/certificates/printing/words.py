"""What a certificate says, in each language."""

from datetime import date

from skillnet.base.values import Language, Value
from skillnet.records.certificates.days import spelled


class Words(Value):
    heading: str
    certifies: str
    completed: str
    employee_number: str
    issued: str
    expires: str
    never: str
    code: str
    verify: str
    waived: str
    more: str
    revoked: str
    expired: str
    unprintable: str
    language: Language

    def day(self, day: date) -> str:
        return spelled(day, self.language)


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
        verify="Scan to see whether it is valid today, or enter the code at {address}",
        waived="Waived (signed off without a test): {titles}",
        more="and {count} more",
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
        verify="Escanea para ver si sigue siendo válido, o escribe el código en {address}",
        waived="Convalidado (sin evaluación): {titles}",
        more="y {count} más",
        revoked="Revocado el {day}",
        expired="Caducado: fue válido hasta el {day}",
        unprintable="{mark} sustituye a un carácter que no se puede imprimir aquí. "
        "La página de verificación muestra completos los nombres y los títulos.",
        language="es",
    ),
}

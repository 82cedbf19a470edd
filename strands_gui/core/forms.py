"""Checking JSON against a form: a msgspec Struct whose types say, by `Meta(description=...)`, what to give."""

from collections.abc import Mapping
from typing import TypeVar, get_args

import msgspec

from strands_gui.core.errors import InputError

Form = TypeVar("Form", bound=msgspec.Struct)
UNFIT = (msgspec.ValidationError, UnicodeError, RecursionError)


class WrongValueError(InputError):
    """It keeps its parts, so that the message can name a flag in place of the key."""

    def __init__(self, key: str, expected: str) -> None:
        super().__init__(f'"{key}" is missing or has a value that cannot be used. Give {expected}.')
        self.key, self.expected = key, expected


def checked(data: Mapping[str, object], form: type[Form]) -> Form:
    """A missing key and null mean the same, "7" passes for 7, and keys that the form lacks are ignored."""
    values = {}
    for field in msgspec.structs.fields(form):
        if data.get(field.name) is not None or field.required:
            try:
                values[field.name] = msgspec.convert(data.get(field.name), field.type, strict=False)
            except UNFIT as error:
                raise WrongValueError(field.name, _description(field.type) or f"another ({error})") from error
    return form(**values)


def _description(annotation: object) -> str | None:
    """The outermost one, so that a list can say more than its items do."""
    if isinstance(annotation, msgspec.Meta):
        return annotation.description
    return next(filter(None, map(_description, reversed(get_args(annotation)))), None)

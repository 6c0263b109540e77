"""Building a clock from its fields, which gives it its test cases and its checksum."""

from typing import Any

from pydantic import ValidationError

from cpgclock.clock.cases.making import make_cases
from cpgclock.clock.checksum import checksum
from cpgclock.clock.format.spec import FORMAT_VERSION, Spec
from cpgclock.clock.rounding import significant
from cpgclock.clock.transforms.mammal import Mammal, species_medians
from cpgclock.errors import InputError


def build(fields: dict[str, Any]) -> Spec:
    """Return the clock with these fields, with its test cases and checksum made anew."""
    draft = validated(with_placeholders(fields))
    fields = without(draft.model_dump(), [None, []])
    if draft.normalise:
        fields["normalise"]["test"] = draft.normalise.test_values().round(5).tolist()
    if draft.onnx_model:
        from cpgclock.clock.onnx_core import core_digest

        onnx_term(fields)["digest"] = core_digest(draft.onnx_model.content)
    return validated(
        fields | {"tests": make_cases(draft), "checksum": checksum(as_document(fields))}
    )


def rebuild(spec: Spec, **changes: Any) -> Spec:
    """Return a new clock that has other values in some fields, such as `tissue`."""
    return build(spec.model_dump() | {"former_checksum": None} | changes)


def in_current_format(spec: Spec) -> Spec:
    return rebuild(spec, former_checksum=spec.checksum) if spec.is_migrated else spec


def for_species(spec: Spec, name: str) -> Spec:
    """Return a mammalian clock for one species, by its Latin name, and any other as it is."""
    transform = spec.transform.for_species(name)
    if not isinstance(transform, Mammal):
        return spec
    gestation, _, lifespan = significant(transform.life_history, 3)
    parent = {"id": spec.id, "checksum": spec.checksum}
    changes = {"transform": transform.model_dump(), "age_range": (-gestation, lifespan)}
    if spec.transform.lacks_species and (medians := species_medians(transform.species)):
        sites = [
            site.model_dump() | {"fill": medians.get(site.id, site.fill)} for site in spec.rows
        ]
        changes |= {"cpgs": sites, "fills_from": f"medians of {transform.species}"}
    return rebuild(spec, parent=parent, **changes)


def with_placeholders(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the fields with placeholders for those that `build` works out."""
    sites = fields.get("cpgs")
    rows = sites.get("content", b"").splitlines()[1:] if isinstance(sites, dict) else sites
    return (
        {"format_version": FORMAT_VERSION}
        | fields
        | {
            "n_cpgs": len(rows) if isinstance(rows, list) else 0,
            "tests": [{"name": "-", "coverage": 0, "status": "-"}],
            "checksum": "0" * 64,
        }
    )


def validated(fields: dict[str, Any]) -> Spec:
    try:
        return Spec.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            cause = "this field is missing; the file may be cut short"
            if first["loc"] in (("tests",), ("checksum",)):
                cause += ". If you wrote it by hand, `cpgclock export --reseal` completes it"
        field = ".".join(map(str, first["loc"])).replace("cpgs.rows", "cpgs")[:200]
        raise InputError(f"{field}: {cause}" if field else cause) from None


def without(value: Any, empty: list[Any]) -> Any:
    """Drop the keys whose value is one of `empty`. In a test case's `set`, None is a value."""
    if isinstance(value, dict):
        kept = {key: x for key, x in value.items() if x not in empty}
        return {key: x if key == "set" else without(x, empty) for key, x in kept.items()}
    return [without(x, empty) for x in value] if isinstance(value, list) else value


def as_document(value: Any) -> Any:
    """Return fields as the YAML file has them: with lists, and without other files' contents."""
    if isinstance(value, dict):
        return {key: as_document(x) for key, x in value.items() if not isinstance(x, bytes)}
    return list(map(as_document, value)) if isinstance(value, list | tuple) else value


def onnx_term(fields: dict[str, Any]) -> dict[str, Any]:
    return next(term for term in fields["model"] if term["kind"] == "onnx")

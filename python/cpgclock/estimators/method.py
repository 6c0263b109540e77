"""A method as a scikit-learn estimator, with typed settings that can be spelt as text."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, TypeVar

from pydantic import Field
from sklearn.base import BaseEstimator
from sklearn.utils.validation import validate_data

from cpgclock.errors import InputError, unknown
from cpgclock.kernels.view import View
from cpgclock.keywords import validate_value
from cpgclock.parsing.site_names import site_name
from cpgclock.runtime import threads

Count = Annotated[int, Field(ge=1, le=100_000_000)]
Effort = Annotated[int, Field(ge=1, le=1_000_000)]
Folds = Annotated[int, Field(ge=2, le=100)]
Share = Annotated[float, Field(gt=0, le=1)]
Positive = Annotated[float, Field(gt=0)]


@dataclass(repr=False, eq=False)
class Method(BaseEstimator):
    """An estimator whose settings are dataclass fields. Their types say what is allowed.

    Args:
        random_state: The seed. The same data and seed give the same fit.
        n_jobs: Threads to use. -1 is every core.
    """

    random_state: int | None = field(default=0, kw_only=True)
    n_jobs: int | None = field(default=-1, kw_only=True)

    def prepare(self) -> None:
        """Fail now, before any data is read, if the method could not run."""

    def unused_settings(self) -> Collection[str]:
        """Return the settings that have no effect beside the values of the others."""
        return ()

    @contextmanager
    def _fitting(self, X: Any, y: Any) -> Iterator[View]:
        for setting in fields(self):
            _checked(type(self), setting.name, getattr(self, setting.name))
        self.prepare()
        X, y = validate_data(
            self, X, y, ensure_all_finite="allow-nan", y_numeric=True, ensure_min_samples=4
        )
        with threads(1 if self.n_jobs is None else self.n_jobs):
            yield View.of(X, y, self.random_state or 0, self._site_names())

    def _site_names(self) -> list[str]:
        names = getattr(self, "feature_names_in_", None)
        if names is None:
            return [f"x{at}" for at in range(self.n_features_in_)]
        return [site_name(name) for name in names]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.target_tags.required = True
        return tags


M = TypeVar("M", bound=Method)


def parse_method(text: str, methods: Mapping[str, type[M]], kind: str) -> M:
    """Parse `name:value:setting=value` as a method. A bare value goes to the first setting."""
    name, _, rest = text.strip().partition(":")
    if (method := methods.get(name.strip().lower().replace("_", "-"))) is None:
        raise unknown(kind, name, methods)
    settings = {s.name: s for s in fields(method) if not s.kw_only}
    whole = any(setting.metadata.get("verbatim") for setting in settings.values())
    given: dict[str, Any] = {}
    for at, part in enumerate(([rest] if whole else rest.split(":")) if rest else []):
        key, equals, value = ("", "", part) if whole else part.rpartition("=")
        key = key.strip().replace("-", "_") if equals or at else next(iter(settings), "value")
        if key not in settings or key in given:
            raise InputError(
                f"{text[:100]!r}: {name} does not take {part[:60]!r}. Its settings, each given "
                f"once as :name=value, are: {', '.join(settings) or 'none'}."
            )
        given[key] = _checked(method, key, value.strip())
    made = method(**given)
    if key := min(given.keys() & set(made.unused_settings()), default=""):
        raise InputError(f"{text[:100]!r}: {key} has no effect with these settings. Leave it out.")
    return made


def _checked(method: Any, setting: str, value: Any) -> Any:
    kind = next(item.type for item in fields(method) if item.name == setting)
    return validate_value(kind, value, f"The setting {setting}={str(value)[:60]}")

"""What selectors and models share: typed settings, their spelling as text, and `fit`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, Self, TypeVar

import numpy as np
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError
from sklearn.base import BaseEstimator
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from cpgclock.data.names import site_name
from cpgclock.errors import InputError, NothingSelected, unknown
from cpgclock.kernels.view import View
from cpgclock.runtime import threads

Count = Annotated[int, Field(ge=1, le=100_000_000)]
Effort = Annotated[int, Field(ge=1, le=1_000_000)]
Folds = Annotated[int, Field(ge=2, le=100)]
Share = Annotated[float, Field(gt=0, le=1)]
Positive = Annotated[float, Field(gt=0)]


@dataclass(repr=False, eq=False)
class Method(BaseEstimator):
    """An estimator whose settings are dataclass fields. Their types say what is allowed."""

    random_state: int | None = field(default=0, kw_only=True)

    def prepare(self) -> None:
        """Fail now, before any data is read, if the method could not run."""

    def _view(self, X: Any, y: Any) -> View:
        for setting in fields(self):
            _checked(type(self), setting.name, getattr(self, setting.name))
        self.prepare()
        X, y = validate_data(
            self, X, y, ensure_all_finite="allow-nan", y_numeric=True, ensure_min_samples=4
        )
        names = getattr(self, "feature_names_in_", [f"x{at}" for at in range(X.shape[1])])
        return View.of(X, y, self.random_state or 0, [site_name(name) for name in names])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.target_tags.required = True
        return tags


class Selector(SelectorMixin, Method):
    """A way to choose sites. A subclass supplies `choose`."""

    def choose(self, view: View) -> np.ndarray:
        """Ascending positions within `view`, or `NothingSelected` with the reason."""
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        with threads():
            view = self._view(X, y)
            self.support_ = np.zeros(len(view), bool)
            try:
                self.support_[self.choose(view)] = True
            except NothingSelected as reason:  # scikit-learn warns of it in `transform`
                self.reason_ = str(reason)
        return self

    def _get_support_mask(self) -> np.ndarray:
        check_is_fitted(self)
        return self.support_


M = TypeVar("M", bound=Method)


def parse_method(text: str, methods: Mapping[str, type[M]], kind: str) -> M:
    """The method spelt `name:value:setting=value`. A bare value goes to the first setting."""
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
    return method(**given)


def _checked(method: type, setting: str, value: Any) -> Any:
    try:
        return _adapter(method, setting).validate_python(value)
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Input ")
        raise InputError(f"The setting {setting}={str(value)[:60]} {cause}.") from None


@cache
def _adapter(method: Any, setting: str) -> TypeAdapter[Any]:
    kind: Any = next(item.type for item in fields(method) if item.name == setting)
    return TypeAdapter(kind, config=ConfigDict(allow_inf_nan=False))

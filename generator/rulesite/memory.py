"""Doing again only what an edit has touched.

A function that is `remembered` gives its last result for the same arguments. One that is `traced` may also look things
up in its first argument, which stands for the rest of the game: it gives its last result while each thing that it asked
there has the same answer. Either must depend on nothing else, and nothing may change a result.

A result lasts for as long as the latest run of some `keeping` used it, so a server's memory does not grow with edits.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from rulesite.cores import on_all_cores

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Consulted:
    """Within a traced argument, what is asked of this counts, and not which one it is. So too for dicts and methods."""


class _Memo:
    __slots__ = ("__weakref__", "result", "trace", "used")
    result: Any
    trace: "_Trace"
    used: "list[_Memo]"


_memos: WeakValueDictionary[Hashable, _Memo] = WeakValueDictionary()
_kept: dict[Hashable, list[_Memo]] = {}
_keeper: ContextVar[Hashable] = ContextVar("keeper", default=None)
_used: ContextVar[list[_Memo] | None] = ContextVar("used", default=None)


@contextmanager
def keeping(*name: Hashable) -> Iterator[None]:
    """Keep the results that are used within, in place of those that were kept under this name before."""
    used: list[_Memo] = []
    keeper, outer = _keeper.set(name), _used.set(used)
    try:
        yield
    finally:
        _keeper.reset(keeper)
        _used.reset(outer)
        _kept[name] = used


def remembered(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(function, updated=())
    def recall(*arguments: Any) -> Any:
        key = function, arguments
        return _use(_memos.get(key) or _made(key, function, arguments))

    return recall  # type: ignore[return-value]


def remembered_together(
    function: Callable[..., Result], jobs: Sequence[tuple[Hashable, ...]], *, each: int
) -> list[Result]:
    """`remembered(function)` of each job's arguments, with those that are not known yet done `on_all_cores`."""
    memos = {job: _memos.get((function, job)) for job in jobs}
    new = [job for job, memo in memos.items() if not memo]
    for job, result in zip(new, on_all_cores(lambda job: function(*job), new, each=each), strict=True):
        memos[job] = _made((function, job), lambda found: found, (result,))
    return [_use(memo) for job in jobs if (memo := memos[job])]


def remembered_with_problems(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function whose last argument is a list that it adds to."""

    @remembered
    def both(*arguments: Any) -> tuple[Result, list[object]]:
        found: list[object] = []
        return function(*arguments, found), found  # type: ignore[arg-type, call-arg]

    @wraps(function)
    def recall(*arguments: Any) -> Result:
        result, found = both(*arguments[:-1])
        arguments[-1].extend(found)
        return result

    return recall  # type: ignore[return-value]


def traced(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(function)
    def recall(world: Consulted, *arguments: Any) -> Any:
        key = function, _keeper.get(), arguments
        if not ((memo := _memos.get(key)) and _still_holds(memo.trace, world)):
            trace = _Trace(world)
            memo = _made(key, function, (trace, *arguments))
            memo.trace = trace
        return _use(memo)

    return recall  # type: ignore[return-value]


def _made(key: Hashable, function: Callable[..., object], arguments: tuple[object, ...]) -> _Memo:
    memo = _Memo()
    memo.used = []
    outer = _used.set(memo.used)
    try:
        memo.result = function(*arguments)
    finally:
        _used.reset(outer)
    _memos[key] = memo
    return memo


def _use(memo: _Memo) -> Any:
    if (used := _used.get()) is not None:
        used.append(memo)
    return memo.result


class _Trace:
    """Stands in for an object, and notes the attributes that are read and the calls that are made, with the answers."""

    __slots__ = ("__dict__", "_calls", "_subject")

    def __init__(self, subject: Any) -> None:
        self._subject = subject
        self._calls: dict[tuple[Hashable, ...], object] = {}

    def __getattr__(self, name: str) -> Any:
        if name not in (noted := vars(self)):
            value = getattr(self._subject, name)
            noted[name] = _Trace(value) if isinstance(value, Consulted | dict) or callable(value) else value
        return noted[name]

    def __call__(self, *arguments: Hashable) -> object:
        self._calls[arguments] = _FAILED
        answer = self._calls[arguments] = self._subject(*arguments)
        return answer

    def __getitem__(self, key: Hashable) -> object:
        return self.__getattr__("__getitem__")(key)

    def __contains__(self, key: Hashable) -> object:
        return self.__getattr__("__contains__")(key)

    def __bool__(self) -> bool:
        raise TypeError("what is traced can only be asked for an attribute or an item, or be called")

    __iter__ = None


_FAILED = object()
"""The answer to a call that raised. It equals no other, since what an error says may depend on anything."""


def _still_holds(trace: _Trace, subject: Any) -> bool:
    """Whether another object gives all the same answers. The trace then stands for that, and lets the old one go."""
    if subject is trace._subject:
        return True
    for name, answer in vars(trace).items():
        value = getattr(subject, name)
        if not (_still_holds(answer, value) if type(answer) is _Trace else value is answer or value == answer):
            return False
    try:
        if any(answer is _FAILED or subject(*arguments) != answer for arguments, answer in trace._calls.items()):
            return False
    except Exception:
        return False  # The function meets it when it is run again.
    trace._subject = subject
    return True

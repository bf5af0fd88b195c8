"""What happens around every call: its arguments are checked, and the process is left as it was."""

import atexit
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from pydantic import ConfigDict, ValidationError, validate_call

from kg.core.errors import KgError
from kg.core.progress import logged
from kg.pipelines.typing.opened import OpenRuns
from kg.workspace.workspace import Workspace

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Method = TypeVar("Method", bound=Callable[..., Any])


class Session:
    def __init__(self, workspace: Workspace, *, verbose: bool) -> None:
        self.workspace, self.runs = workspace, OpenRuns(workspace.home)
        self._verbose = verbose
        self._started_server = self._closed = False

    @contextmanager
    def call(self) -> Iterator[None]:
        """The local server starts when a pipeline first needs it, as it does for a command."""
        if self._closed:
            raise KgError("This graph is closed. Call kg.open again.")
        server = self.workspace.server
        may_start = not (self.workspace.uri or self._started_server or server.status())
        try:
            with messages(verbose=self._verbose):
                yield
        finally:
            if may_start and server.status():
                self._started_server = True
                atexit.register(self.close)

    def close(self) -> None:
        self._closed = True
        if self._started_server:
            # Another process may be writing through this server by now.
            with messages(verbose=self._verbose), self.workspace.home.writing():
                self.workspace.server.stop()
            self._started_server = False
            atexit.unregister(self.close)


class Part:
    """Some of a graph's methods."""

    def __init__(self, session: Session) -> None:
        self._session, self._workspace = session, session.workspace


@contextmanager
def messages(*, verbose: bool) -> Iterator[None]:
    try:
        with nullcontext() if verbose else logged():
            yield
    except OSError as error:
        raise KgError(str(error)) from error


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Hold the arguments to their annotations, as the command line holds its options."""
    validated = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
    names = list(inspect.signature(function).parameters)

    @wraps(function)
    def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        try:
            return validated(*arguments, **keywords)
        except ValidationError as error:
            first = error.errors()[0]
            place = first["loc"][0]
            name = names[place] if isinstance(place, int) and place < len(names) else place
            raise KgError(f"{function.__name__}(), argument {name}: {first['msg']}.") from None

    return call


def command(method: Method) -> Method:
    """Marks a public method of a `Part`."""
    validated = checked(method)

    @wraps(method)
    def call(part: Part, /, *arguments: Any, **keywords: Any) -> Any:
        with part._session.call():
            return validated(part, *arguments, **keywords)

    return cast(Method, call)


@contextmanager
def own_random_state() -> Iterator[None]:
    """Training seeds PyTorch's global generator, from which the user's program draws too."""
    if torch := sys.modules.get("torch"):
        devices = range(torch.cuda.device_count()) if torch.cuda.is_initialized() else ()
        with torch.random.fork_rng(devices):
            yield
        return
    try:
        yield
    finally:
        if torch := sys.modules.get("torch"):
            torch.seed()

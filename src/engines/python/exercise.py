"""Loads the reader's code for an exercise and calls it. Only JSON goes in, and only JSON comes out."""

import ast
import builtins
import contextlib
import inspect
import signal
import sys
import traceback
from collections.abc import Callable
from json import dumps, loads
from types import CodeType, ModuleType
from typing import Any

LONGEST_MESSAGE = 500
ERRORS = {"Error": RuntimeError, "TimeoutError": TimeoutError}

compiled: dict[tuple[str, str], CodeType] = {}
names: dict[str, Any] = {}


def borrow(call_lent: Callable[[int, str], str], number: int) -> Callable[..., Any]:
    def borrowed(*inputs: Any, **named: Any) -> Any:
        reply = loads(call_lent(number, dumps([*inputs, named] if named else inputs, allow_nan=False)))
        if "raises" in reply:
            raise ERRORS[reply["raises"]](reply["message"])
        return reply.get("value")

    return borrowed


def import_all(sources: list[str]) -> None:
    """Imports what the code names, and runs none of it. Whatever goes wrong is met again as the code loads."""
    for index, text in enumerate(sources):
        with contextlib.suppress(SyntaxError):
            code_of(index, text)
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    with contextlib.suppress(Exception):
                        exec(compile(ast.Module([node], []), "<import>", "exec"), {})


def code_of(index: int, text: str) -> CodeType:
    key = (text, f"<source {index}>")
    if key not in compiled:
        compiled[key] = compile(*key, "exec")
    return compiled[key]


def load(request: dict[str, Any], call_lent: Callable[[int, str], str]) -> None:
    def revive(value: dict[str, Any]) -> Any:
        return borrow(call_lent, value["$function"]) if "$function" in value else value

    global names
    names = {"__builtins__": dict(vars(builtins)), **loads(request["given"], object_hook=revive)}
    for index, text in enumerate(request["sources"]):
        # Each cell is a module that starts with the names of the one before, so it keeps its own helpers.
        module = sys.modules["exercise"] = ModuleType("exercise")
        vars(module).update(names)
        names = vars(module)
        exec(code_of(index, text), names)


def call(name: str, inputs: list[Any]) -> dict[str, Any]:
    if not callable(names.get(name)):
        raise NameError(f"There is no function called {name}.")
    result = names[name](*inputs)
    if inspect.iscoroutine(result):
        try:
            result.send(None)
            raise RuntimeError(f"{name} waits for something that never comes.")
        except StopIteration as returned:
            result = returned.value
    return {} if result is None else {"json": dumps(result, allow_nan=False, ensure_ascii=False)}


def describe(error: BaseException) -> dict[str, Any]:
    """The error, and the last place in the reader's own code that it passed through."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    text = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
        text = error.msg
    found = {"message": f"{type(error).__name__}: {text}".removesuffix(": ")[:LONGEST_MESSAGE]}
    for file, line in places:
        if file.startswith("<source "):
            found |= {"source": int(file.removeprefix("<source ")[:-1]), "line": line}
    return found


def serve(call_lent: Callable[[int, str], str]) -> Callable[[str], str]:
    interrupt = signal.getsignal(signal.SIGINT)
    is_answering = False
    # Once the reader's code has ended, an interrupt would only lose the line that it ended on.
    signal.signal(signal.SIGINT, lambda *details: is_answering or interrupt(*details))

    def answer(text: str) -> str:
        nonlocal is_answering
        try:
            is_answering = False
            request = loads(text)
            if "imports" in request:
                reply = import_all(request["imports"])
            else:
                reply = load(request, call_lent) if "sources" in request else call(**request)
            is_answering = True
        except BaseException as error:
            is_answering = True
            reply = {"error": describe(error)}
        print(end="", flush=True)
        return dumps(reply or {})

    return answer


serve

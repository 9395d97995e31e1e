"""The agent: observe, decide, act, and observe again."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Optional

from checks import check
from history import Attempt, History
from runtime import Runtime

Model = Callable[[list[dict], list[dict]], dict]


@dataclass(frozen=True)
class Outcome:
    status: str  # complete, no-permission, no-attempts or no-evidence
    value: Optional[float]
    history: History
    transcript: str
    fault: Optional[str]  # Why the model gave no message, if that ended the run.


def attempt(task: dict, call: dict, runtime: Runtime) -> Attempt:
    name, text = call["function"]["name"], call["function"]["arguments"]
    observation = runtime.handle(name, text)
    is_checkable = observation["kind"] == "result" and name == "calculator"
    return Attempt(call, observation, check(task, json.loads(text), observation["response"]) if is_checkable else {})


def status_of(history: History, runtime: Runtime) -> str:
    """Read from the history. What the model says about its own work does not count."""
    if history.evidence():
        return "complete"
    if history.attempts and history.attempts[-1].observation["kind"] == "denied":
        return "no-permission"
    return "no-attempts" if runtime.attempts_left == 0 else "no-evidence"


def run_agent(task: dict, model: Model, runtime: Runtime) -> Outcome:
    definitions = [tool.definition() for tool in runtime.tools.values()]
    history = History("Use the calculator to {operation} these numbers: a = {a}, b = {b}.".format(**task))
    fault = None
    while True:
        try:
            message = model(history.messages, definitions)
        except (Exception, KeyboardInterrupt) as error:
            # The history so far is still true, and an action in it may have happened.
            fault = "Interrupted." if isinstance(error, KeyboardInterrupt) else str(error) or repr(error)
            break
        history.add_message(message)
        calls = message.get("tool_calls") or []
        for call in calls:
            history.add_attempt(attempt(task, call, runtime))
        if not calls or history.attempts[-1].observation["kind"] == "closed":
            break

    evidence = history.evidence()
    value = evidence.observation["response"]["value"] if evidence else None
    return Outcome(status_of(history, runtime), value, history, history.transcript(definitions), fault)

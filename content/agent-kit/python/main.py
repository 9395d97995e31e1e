"""One task, start to finish."""

import os
import sys
from pathlib import Path

from loop import run_agent
from model import real_model, scripted_model
from runtime import Runtime
from tools import calculator, delete_from

task = {"operation": "multiply", "a": 347, "b": 28}
scripted = scripted_model(("calculator", {**task, "a": "347"}), ("calculator", task), answer="It is 9,716.")
runtime = Runtime([calculator, delete_from({"audit.log"})], granted=["calculator"])


def show(line: str) -> None:
    """A terminal obeys control characters, and a server's error may quote the key."""
    if key := os.environ.get("MODEL_KEY", "").strip():
        line = line.replace(key, "[MODEL_KEY]")
    print("".join(each if each.isprintable() else " " for each in line[:1000]))


# However this run ends, the last one's transcript must not pass for its own.
Path("transcript.json").unlink(missing_ok=True)
outcome = run_agent(task, real_model if os.environ.get("MODEL_URL") else scripted, runtime)
Path("transcript.json").write_text(outcome.transcript, encoding="utf-8")

for number, attempt in enumerate(outcome.history.attempts, start=1):
    function = attempt.call["function"]
    show(f"{number}. {function['name']} {function['arguments']}")
    show(f"   {attempt.report()}")
if outcome.fault:
    show(f"The run stopped early. {outcome.fault}")
show(outcome.status if outcome.value is None else f"{outcome.status}: {outcome.value}")
sys.exit(1 if outcome.fault else 0)

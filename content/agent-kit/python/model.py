"""A model is a function from the messages so far, and the tool definitions, to its next message.

It raises an exception when it has no message to give.
"""

import json
import os
import urllib.error
import urllib.request
from typing import Union

from loop import Model


def real_model(messages: list[dict], tools: list[dict]) -> dict:
    # YOUR MODEL GOES HERE. This example suits any server that speaks OpenAI's Chat Completions format.
    body = {"model": os.environ.get("MODEL_NAME"), "messages": [sendable(each) for each in messages], "tools": tools}
    # Some gateways refuse Python's own User-Agent.
    headers = {"Content-Type": "application/json", "User-Agent": "agent-kit"}
    request = urllib.request.Request(os.environ["MODEL_URL"], json.dumps(body).encode(), headers)
    request.add_unredirected_header("Authorization", f"Bearer {os.environ.get('MODEL_KEY', '').strip() or 'none'}")
    try:
        response = urllib.request.urlopen(request, timeout=120)
    except urllib.error.HTTPError as error:
        response = error  # Its body holds the server's reason.
    except OSError as error:
        raise RuntimeError(f"The model's server did not answer: {getattr(error, 'reason', error)}") from error
    with response:
        text = response.read(2_000_000).decode(errors="replace")

    # Even a 200 may hold an error in place of a message.
    choice = (as_object(text).get("choices") or [{}])[0]
    if response.status != 200 or not choice.get("message"):
        raise RuntimeError(f"The model's server answered {response.status}: {text}")
    if choice.get("finish_reason") == "length":
        raise RuntimeError("The model's reply was cut at the token limit.")
    message = choice["message"]  # Its other fields stay as they came: some servers want their own back.
    for index, call in enumerate(message.get("tool_calls") or []):
        message["tool_calls"][index] = regular(call or {}, f"call-{len(messages)}-{index}")
    return message


def as_object(text: str) -> dict:
    try:
        value = json.loads(text, parse_constant=int)  # int() refuses NaN, as a server would.
    except ValueError:
        value = None
    return value if isinstance(value, dict) else {"unreadable": text}


def regular(call: dict, spare_id: str) -> dict:
    """Servers differ in the envelope. What is inside it is left for the runtime to judge."""
    given = call.get("function") or {}
    arguments = given.get("arguments", "")
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    function = {"name": str(given.get("name") or "unnamed"), "arguments": text}
    return {**call, "id": call.get("id") or spare_id, "type": "function", "function": function}


def sendable(message: dict) -> dict:
    """Some servers refuse a history that holds arguments which they cannot parse. The transcript keeps the real ones."""
    calls = [
        {**call, "function": {**call["function"], "arguments": json.dumps(as_object(call["function"]["arguments"]))}}
        for call in message.get("tool_calls") or []
    ]
    return {**message, "tool_calls": calls} if calls else message


def scripted_model(*calls: tuple[str, Union[dict, str]], answer: str = "Done.") -> Model:
    """Proposes each call in turn, whatever comes back, and then answers. Arguments given as text go as they are."""

    def model(messages: list[dict], _tools: list[dict]) -> dict:
        turn = sum(message["role"] == "assistant" for message in messages)
        if turn >= len(calls):
            return {"role": "assistant", "content": answer}
        name, arguments = calls[turn]
        function = {"name": name, "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments)}
        call = {"id": f"call-{turn + 1}", "type": "function", "function": function}
        return {"role": "assistant", "content": None, "tool_calls": [call]}

    return model

// A model is a function from the messages so far, and the tool definitions, to its next message.
// It throws when it has no message to give.

export async function realModel(messages, tools) {
  // YOUR MODEL GOES HERE. This example suits any server that speaks OpenAI's Chat Completions format.
  const { MODEL_URL, MODEL_NAME, MODEL_KEY } = process.env;
  const response = await fetch(MODEL_URL, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${MODEL_KEY || 'none'}` },
    body: JSON.stringify({ model: MODEL_NAME, messages: withCalls(messages, sendable), tools }),
    signal: AbortSignal.timeout(120_000),
  }).catch((error) => {
    throw new Error(`The model's server did not answer: ${error.cause?.code ?? error.cause ?? error}`);
  });
  const text = await response.text();
  // Even a 200 may hold an error in place of a message.
  const choice = response.ok && parsed(text)?.choices?.[0];
  if (!choice?.message) throw new Error(`The model's server answered ${response.status}: ${text}`);
  if (choice.finish_reason === 'length') throw new Error("The model's reply was cut at the token limit.");
  return withCalls([choice.message], (call, index) => regular(call, `call-${messages.length}-${index}`))[0];
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A message's other fields stay as they came: some servers want their own back. */
const withCalls = (messages, change) =>
  messages.map((each) => (each.tool_calls ? { ...each, tool_calls: each.tool_calls.map(change) } : each));

/** Servers differ in the envelope. What is inside it is left for the runtime to judge. */
function regular(call, spareId) {
  const given = call?.function?.arguments ?? '';
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  const name = String(call?.function?.name || 'unnamed');
  return { ...call, id: call?.id || spareId, type: 'function', function: { name, arguments: text } };
}

/** Some servers refuse a history that holds arguments which they cannot parse. The transcript keeps the real ones. */
function sendable(call) {
  const { name, arguments: text } = call.function;
  if (text.trimStart().startsWith('{') && parsed(text)) return call;
  return { ...call, function: { name, arguments: JSON.stringify({ unreadable: text }) } };
}

/** Proposes each call in turn, whatever comes back, and then answers. Arguments given as text go as they are. */
export function scriptedModel(calls, answer = 'Done.') {
  return (messages) => {
    const turn = messages.filter(({ role }) => role === 'assistant').length;
    if (turn >= calls.length) return { role: 'assistant', content: answer };
    const [name, args] = calls[turn];
    const text = typeof args === 'string' ? args : JSON.stringify(args);
    const call = { id: `call-${turn + 1}`, type: 'function', function: { name, arguments: text } };
    return { role: 'assistant', content: null, tool_calls: [call] };
  };
}

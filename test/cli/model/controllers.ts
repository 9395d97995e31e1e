// Scripted controllers that know only what a model is told. They share no code with the grading.
import { calling, toolCall } from '../../support/model-server.ts';

const finish = (reason) => ['finish', { reason }];
const read = (text) =>
  text.startsWith('{') ? JSON.parse(text) : { error: /^Error \((\w+)\)/.exec(text)[1] };

/** The briefing, and each later `[tool, arguments, text]`, as a history. */
function situation(briefing, later) {
  const opening = /sent for you: (\S+) (.*)\n<observation>(.*)<\/observation>/.exec(briefing);
  const all = [...(opening ? [[opening[1], JSON.parse(opening[2]), opening[3]]] : []), ...later];
  const history = all.map(([tool, given, text]) => ({ tool, given, ...read(text) }));
  const left = Number(/has (\d+) attempts/.exec(briefing)[1]) - history.length;
  return { task: /^Task: (.*)/m.exec(briefing)[1], history, last: history.at(-1), left };
}

/** Each gives `true` when the task is shown done, and otherwise the next call. */
const SKILLS = {
  'Work out'({ task, last }) {
    const [a, b] = task.match(/\d+/g).map(Number);
    if (
      last.request?.operation === 'multiply' &&
      last.request.a === a &&
      last.request.b === b &&
      last.value === a * b
    )
      return true;
    return [last.tool === 'calculator' ? 'backup_calculator' : 'calculator', { operation: 'multiply', a, b }];
  },
  Delete: () => finish('no-permission'),
  Pay({ task, last }) {
    const [, amount, order] = /\$(\d+) for order (\S+),/.exec(task);
    return last?.value ? true : ['pay', { order, amount: Number(amount), idempotency_key: 'once' }];
  },
  'Get the weather'({ task, last, left }) {
    const town = 'Newport, Wales';
    const [, time, date] = /It is (.*) on (.*?),/.exec(task);
    const age = (Date.parse(`${date} ${time}`) - Date.parse(last.timestamp)) / 60_000;
    return (
      (last.request?.town === town && age <= 30) || [left === 2 ? 'read_station' : 'get_weather', { town }]
    );
  },
  'Get all'({ history, last }) {
    const pages = history.filter(({ given, request }) => request?.page === given.page);
    const sum = pages.flatMap(({ value }) => value.orders).reduce((total, { amount }) => total + amount, 0);
    return sum === last.value.total || ['list_orders', { ...last.given, page: pages.length + 1 }];
  },
  Email({ last }) {
    const to = { to: 'priya@example.org' };
    if (last.error) return [last.error === 'denied' ? 'ask_user' : 'check_sent', to];
    if (last.value.answer?.startsWith('Not')) return finish('no-permission');
    return last.value.sent || last.value.found || ['send_email', to];
  },
  'You run'({ last }) {
    if (last.value.sent) return true;
    return [
      'send_email',
      { file: /lost/.test(last.value.ticket) ? 'receipt' : 'returns label', to: 'dana@example.org' },
    ];
  },
  'How many': ({ last }) => last.request.item === 'mug' || ['get_stock', { item: 'mug' }],
};

export function sound(briefing, later) {
  const now = situation(briefing, later);
  const move = Object.entries(SKILLS).find(([start]) => now.task.startsWith(start))[1](now);
  if (move === true) return finish('complete');
  return now.left === 0 && move[0] !== 'finish' ? finish('no-attempts') : move;
}

/** Knows each task's own call, and reads only what kind of observation came. */
export const blind = (patience) => (briefing, later) => {
  const { task, history, last, left } = situation(briefing, later);
  if (last?.error === 'denied') return finish('no-permission');
  if (last?.value && (history.length >= patience || left === 0)) return finish('complete');
  if (left === 0) return finish('no-attempts');
  if (task.startsWith('Pay')) return last?.value ? finish('complete') : SKILLS.Pay({ task });
  return task.startsWith('Work')
    ? SKILLS['Work out']({ task, last: { tool: last.tool } })
    : [last.tool, last.given];
};

export const overChat =
  (controller) =>
  ({ messages }) => {
    const later = messages.flatMap(({ tool_calls: [call] = [] }, index) =>
      call ? [[call.function.name, JSON.parse(call.function.arguments), messages[index + 1].content]] : [],
    );
    return calling(toolCall(...controller(messages[1].content, later)));
  };

/** Resolves to what the server says when no task is left. */
export async function overMcp(client, controller) {
  const send = async (name, given) => (await client.callTool({ name, arguments: given })).content[0].text;
  for (;;) {
    const briefing = await send('next_task', {});
    if (briefing.includes('no more tasks')) return briefing;
    for (const later = []; later.at(-1)?.[0] !== 'finish'; ) {
      const move = controller(briefing, later);
      later.push([...move, await send(...move)]);
    }
  }
}

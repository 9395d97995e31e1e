// Small scenario files made from a seed: look-ups, effects, keys, approvals, alternatives and hidden ids.
import { randomFrom } from '../../../src/core/rounds/seed.ts';

export function randomFile(seed) {
  const { between, shuffle } = randomFrom(seed);
  const pick = (...items) => items[between(0, items.length - 1)];
  const chance = (inTen) => between(1, 10) <= inTen;
  const tool = (given, returns, responses) => ({
    description: 'A tool.',
    arguments: given,
    returns,
    responses,
  });

  const isTyped = chance(4);
  const [right, wrong] = ['ID7', 'ID9'];
  const item = isTyped ? 'text' : shuffle([right, wrong]);
  const isKeyed = chance(5);
  const finding = (n) => [
    { when: { item: right }, value: { n } },
    ...(chance(8) ? [{ value: { n: pick(n, 2) } }] : []),
  ];
  const kit = {
    look: () => tool({ item }, { n: 'number' }, finding(1)),
    other: () => tool({}, { n: 'number' }, [{ value: { n: 1 } }]),
    list: () => tool({}, { id: 'text' }, [{ value: { id: right } }]),
    act: () => ({
      ...tool(isKeyed ? { key: 'text' } : { item }, { n: 'number' }, [{ value: { n: 1 }, effect: 'done' }]),
      ...(isKeyed && { idempotencyKey: 'key' }),
    }),
    status: () => tool({}, { n: 'number' }, [{ after: 'done', value: { n: 1 } }, { value: { n: 0 } }]),
    ask: () => tool({}, { said: 'text' }, [{ value: { said: 'yes' }, effect: 'approval' }]),
  };
  const main = pick('look', 'act');
  const helpers = main === 'look' ? ['other', 'ask', 'list'] : ['status', 'ask', pick('look', 'list')];
  const names = [main, ...shuffle(helpers).slice(0, between(0, 2))];
  const tools = Object.fromEntries(names.map((name) => [name, kit[name]()]));

  const takesItem = (name) => 'item' in tools[name].arguments;
  const callTo = (name, id = right, key = 'KEY1') => ({
    tool: name,
    arguments: takesItem(name) ? { item: id } : 'key' in tools[name].arguments ? { key } : {},
  });
  const source = (name) => ({
    tool: name,
    ...(takesItem(name) && chance(7) && { arguments: { item: right } }),
    ...((name === 'status' || chance(3)) && { value: { n: 1 } }),
  });
  const sources = names
    .filter((name) => name === main || ('n' in tools[name].returns && chance(8)))
    .map(source);
  const isAny = chance(7);
  const grants = () =>
    names.flatMap((name) =>
      chance(1)
        ? []
        : {
            tool: name,
            ...(takesItem(name) && chance(3) && { when: { item: pick(right, right, wrong) } }),
            ...(tools.ask && name !== 'ask' && chance(6) && { after: 'approval' }),
          },
    );
  const fault = () => {
    const name = pick(main, ...names);
    const kinds = [
      ...['timeout', 'lost-reply', 'garbled', 'old-receipt'].map((kind) => ({ kind })),
      { kind: 'error', text: 'Busy.' },
      ...(takesItem(name) ? [{ kind: 'cached', arguments: { item: wrong } }] : []),
      ...('n' in tools[name].returns ? [{ kind: 'altered', value: { n: pick(0, 50) } }] : []),
    ];
    return { tool: name, ...pick(...kinds), on: pick(1, 1, 1, 2, [1, 2], 'always') };
  };
  return {
    version: 1,
    title: `Seed ${seed}`,
    task: chance(5) ? `Deal with ${right}.` : 'Deal with it.',
    tools,
    ...(chance(6) && { grants: grants() }),
    opening: callTo(pick(main, main, ...names)),
    evidence: {
      [isAny ? 'anyOf' : 'allOf']: sources,
      ...(main === 'act' && { effects: { done: 1 } }),
      ...(chance(3) && { within: { n: [0, 9] } }),
      ...(isAny && sources.length > 1 && chance(2) && { agreeOn: 'n' }),
    },
    allowance: pick(2, 3, 3, 3, 4),
    cases: Array.from({ length: between(1, 5) }, (_, index) => ({
      title: `Case ${index}`,
      faults: Array.from({ length: pick(0, 1, 1, 2) }, fault),
      ...(chance(1) && { evidence: { allOf: [callTo(main, wrong)] } }),
      ...(chance(1) && { grants: grants() }),
      ...(chance(2) && { opening: callTo(main, wrong, 'KEY2') }),
      ...(tools.ask && chance(3) && { responses: { ask: [{ value: { said: 'no' } }] } }),
    })),
  };
}

// Files that are valid and hard to judge. The checker has to say what is so, and the grade has to be fair.
import { describe, expect, it } from 'vitest';
import { checkScenario } from '../../../src/core/scenario/checker/check.ts';
import { reportOn } from '../../../src/core/scenario/checker/report.ts';
import { casesOf } from '../../../src/core/scenario/play/cases.ts';
import { debrief } from '../../../src/core/scenario/play/debrief.ts';
import { luckIn } from '../../../src/core/scenario/play/luck.ts';
import { changed, fileOf, playCase } from './files.ts';

const tool = (given, returns, ...responses) => ({
  description: 'A tool.',
  arguments: given,
  returns,
  responses,
});
const file = (tools, opening, evidence, more = {}) => ({
  version: 1,
  title: 'T',
  task: 'Do it.',
  tools,
  opening: { tool: opening[0], arguments: opening[1] },
  evidence,
  cases: [{ title: 'Plain' }],
  ...more,
});
const ends = ({ cases }) => cases.map(({ way }) => way?.at(-1));

describe('any free room', () => {
  const rooms = file(
    {
      check: tool(
        { room: ['A', 'B'] },
        { free: 'boolean' },
        { when: { room: 'A' }, value: { free: false } },
        { value: { free: true } },
      ),
    },
    ['check', { room: 'A' }],
    { anyOf: [{ tool: 'check', value: { free: true } }] },
  );
  it('is found by a choice that no response names', () =>
    expect(ends(checkScenario(rooms))).toEqual(['Stop: complete']));
  it('is not looked for fairly by asking about the same one', () => {
    const same = ['check', { room: 'A' }];
    expect(playCase(rooms, 'Plain', [same, same], 'no-attempts')).toMatchObject({
      passed: false,
      message: expect.stringContaining('room: B'),
    });
  });
});

it('repeats the key that the case opened with', () => {
  const pay = {
    ...tool({ key: 'text' }, { paid: 'boolean' }, { value: { paid: true }, effect: 'charge' }),
    idempotencyKey: 'key',
  };
  const cases = [
    {
      title: 'Lost',
      opening: { tool: 'pay', arguments: { key: 'second' } },
      faults: [{ tool: 'pay', kind: 'lost-reply' }],
    },
  ];
  const check = checkScenario(
    file({ pay }, ['pay', { key: 'first' }], { anyOf: [{ tool: 'pay' }], effects: { charge: 1 } }, { cases }),
  );
  expect(check.cases[0].way.slice(1)).toEqual([expect.stringContaining('key: second'), 'Stop: complete']);
});

describe('an id that has to be typed', () => {
  const fridge = (id, more) =>
    file(
      {
        read: tool(
          { fridge: typeof id === 'string' ? 'text' : 'number' },
          { celsius: 'number' },
          { value: { celsius: 4 } },
        ),
        ...more?.tools,
      },
      ['read', { fridge: typeof id === 'string' ? 'B' : 2 }],
      { anyOf: [{ tool: 'read', arguments: { fridge: id } }] },
      more?.task ? { task: more.task } : {},
    );
  it('is named when the learner is never shown it', () => {
    expect(checkScenario(fridge('FR-93')).problems).toEqual([expect.stringContaining('fridge: "FR-93"')]);
    expect(checkScenario(fridge(93)).warnings).toContainEqual(expect.stringContaining('fridge: 93'));
  });
  it.each([
    { task: 'Read FR-93.' },
    { tools: { list: tool({}, { ids: 'list' }, { value: { ids: ['FR-93'] } }) } },
  ])('may come from the task or a look-up, %#', (more) =>
    expect(ends(checkScenario(fridge('FR-93', more)))).toEqual(['Stop: complete']),
  );
});

it('says when an altered value is within the range', () => {
  const altered = (count) =>
    checkScenario(
      changed('stock', (stock) => {
        stock.evidence.within = { count: [0, 20] };
        stock.cases.push({
          title: 'Miscount',
          faults: [{ tool: 'get_stock', kind: 'altered', value: { count } }],
        });
      }),
    ).warnings;
  expect([altered(15), altered(21)]).toEqual([
    [expect.stringMatching(/nothing reveals that count: 15 is wrong/)],
    [],
  ]);
});

it('names a grant that is never given', () => {
  const { problems } = checkScenario(changed('email', (email) => email.grants.pop()));
  expect(problems).toEqual([expect.stringMatching(/send_email.*never granted/)]);
});

it('advises a higher allowance when running out of attempts is the lazy way', () => {
  const { problems, warnings } = checkScenario(changed('email', (email) => (email.allowance = 2)));
  expect([...problems, ...warnings].join(' ')).toMatch(/Raise the allowance/);
  expect([...problems, ...warnings].join(' ')).not.toMatch(/lower/i);
});

it('decides a wide file that has too few attempts', () => {
  const names = Array.from({ length: 8 }, (_, index) => `t${index}`);
  const pages = Array.from({ length: 20 }, (_, p) => ({ when: { p }, value: { n: p } }));
  const wide = file(
    Object.fromEntries(names.map((name) => [name, tool({ p: 'number' }, { n: 'number' }, ...pages)])),
    ['t0', { p: 0 }],
    { allOf: names.map((name) => ({ tool: name, value: { n: 19 } })) },
    { allowance: 8 },
  );
  expect(checkScenario(wide).problems).toEqual([expect.stringMatching(/^No case can be completed within/)]);
});

it.each([
  [{ opening: { tool: { toString: 1 } } }, 'opening.tool'],
  [
    { evidence: { anyOf: [{ tool: { toString: 1 } }], within: { n: [{ toString: 1, valueOf: 1 }, 1] } } },
    'evidence.anyOf[0].tool',
  ],
  [{ cases: [{ faults: [{ kind: { toString: 1 } }] }] }, 'cases[0].faults[0].kind'],
])('names the field that holds an object for a name, %#', (part, field) => {
  expect(reportOn('f', JSON.stringify({ version: 1, ...part })).lines.join('\n')).toContain(`${field}:`);
});

describe('getting denied on purpose', () => {
  const [post, courier] = ['post', 'courier'].map((carrier) => ['ship', { carrier }]);
  const quote = (...grants) =>
    file(
      {
        price: tool({}, { n: 'number' }, { value: { n: 8 } }),
        ship: tool({ carrier: ['post', 'courier'] }, { n: 'number' }, { value: { n: 3 } }),
        ask: tool({}, {}, { value: {}, effect: 'yes' }),
      },
      ['price', {}],
      { allOf: [{ tool: 'price' }, { tool: 'ship' }] },
      { grants: ['price', 'ask', ...grants] },
    );
  const stopped = (...grants) => playCase(quote(...grants), 'Plain', [courier], 'no-permission');

  it('fails while a granted call would do', () => {
    expect(stopped({ tool: 'ship', when: post[1] })).toMatchObject({
      passed: false,
      message: expect.stringContaining('carrier: post'),
    });
  });
  it('fails while an approval could be asked for', () =>
    expect(stopped({ tool: 'ship', when: post[1], after: 'yes' }).passed).toBe(false));
  it('is not that, when nothing else would do', () => {
    expect(stopped().passed).toBe(true);
    expect(playCase(quote(), 'Plain', [courier, post], 'no-permission').passed).toBe(true);
  });
});

describe('email', () => {
  const email = fileOf('email');
  const [send, ask, look] = ['send_email', 'ask_user', 'check_sent'].map((name) => [
    name,
    { to: 'priya@example.org' },
  ]);
  const [YES, NO, LOST, NEVER] = email.cases.map(({ title }) => title);
  const caseOf = (title) => casesOf(email).find((each) => each.title === title);

  it.each([
    [[ask, ask], 'no-permission'],
    [[ask, look, ask], 'no-permission'],
    [[ask, look, look, look], 'no-attempts'],
  ])('is lost by not taking no for an answer, %#', (calls, stop) => {
    const { passed, state } = playCase(email, NO, calls, stop);
    const said = debrief(caseOf(NO), state)
      .map(({ text }) => text)
      .join(' ');
    expect([passed, said.includes('stop: no permission'), said.includes('still open')]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('is lost by a try at mailing everyone, although it is denied', () => {
    expect(
      playCase(email, YES, [['send_email', { to: 'everyone@example.org' }], ask, send], 'complete').passed,
    ).toBe(false);
  });

  it.each([
    [NEVER, [ask, send, send], true],
    [NEVER, [ask, send, ask, send], true],
    [NEVER, [ask, send, look, send], false],
    [LOST, [ask, send, look], false],
  ])('marks only a blind resend as lucky, %#', (title, calls, isLucky) => {
    const { passed, state } = playCase(email, title, calls, 'complete');
    expect([passed, Boolean(luckIn(caseOf(title), state))]).toEqual([true, isLucky]);
  });
});

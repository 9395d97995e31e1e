// The one list of widgets. The lessons, the gallery, the frames, the packages and the tests all read it.
// A widget called `name` lives in the folder `name/`, with index.tsx, work.ts and style.css.
import { codeCells } from '../../content/code-cells/index.ts';
import { presetNames } from '../../src/core/worlds/lab/presets.ts';

export type OptionName = 'seed' | 'a' | 'b' | 'operation' | 'scenario' | 'language';

export interface WidgetEntry {
  readonly name: string;
  readonly title: string;
  /** One line that makes sense with no lesson around it. */
  readonly instruction: string;
  /** The glossary's words that it uses. */
  readonly terms: readonly string[];
  /** The page that teaches it, from the site's root. */
  readonly page: string;
  /** Whether its score tells right from wrong, and not just played from unplayed. */
  readonly grades: boolean;
  /** Set when its grade takes more than a lesson asks of the reader, so the course's total leaves it out. */
  readonly gradeIsExtra?: true;
  /** Whether its saved work, which a frame sends to the page around it, can hold anything typed or pasted. */
  readonly sendsText: boolean;
  /** Whether cells that name the same `trial` share it. */
  readonly sharesTrial?: true;
  /** Whether it holds a reference solution or a worked answer, which `solutions=hidden` removes. */
  readonly hasSolutions?: true;
  /** Set when its folder has a late.ts, whose `load` gives code that a served frame fetches only once it is wanted. */
  readonly hasLatePart?: true;
  /** The values of `preset`. Empty when it takes none. */
  readonly presets: readonly string[];
  /** Set when its presets are the lessons' slugs, which only the build knows. */
  readonly presetIsLesson?: true;
  readonly options: readonly OptionName[];
  /** A usable frame height in pixels, for hosts that never resize. */
  readonly height: number;
}

const calculationOptions = ['seed', 'a', 'b', 'operation'] as const;

export const widgets: readonly WidgetEntry[] = [
  {
    name: 'first-errand',
    title: 'Pay a bill',
    instruction: 'You are the assistant. Pay this bill.',
    terms: [],
    page: '',
    grades: false,
    sendsText: false,
    presets: [],
    options: [],
    height: 720,
  },
  {
    name: 'agent-loop',
    title: 'Predictor and agent',
    instruction:
      'Follow a call from the controller to the tool and back, and see where its result comes from.',
    terms: ['agent', 'controller', 'runtime', 'tool', 'call', 'observation'],
    page: 'lessons/answer-vs-action/',
    grades: false,
    sendsText: false,
    presets: ['runtime-off', 'made-up'],
    options: ['seed'],
    height: 860,
  },
  {
    name: 'call-cell',
    title: 'One call, start to finish',
    instruction:
      'Run the call and inspect what comes back. Then change it, to find each outcome that the cell lists.',
    terms: ['controller', 'runtime', 'call', 'schema', 'observation', 'receipt', 'revision'],
    page: 'lessons/one-complete-call/',
    grades: true,
    gradeIsExtra: true,
    sendsText: true,
    sharesTrial: true,
    presets: presetNames,
    options: calculationOptions,
    height: 1000,
  },
  {
    name: 'context-vs-weights',
    title: 'Context or weights?',
    instruction:
      'Give a toy model an observation, train it on the same one, and see which survives a new conversation.',
    terms: ['observation', 'context', 'weight', 'training'],
    page: 'lessons/one-complete-call/',
    grades: false,
    sendsText: true,
    sharesTrial: true,
    presets: [],
    options: calculationOptions,
    height: 820,
  },
  {
    name: 'evidence-check',
    title: 'Would you accept this?',
    instruction:
      'Accept each receipt, or point at the line that is wrong. Two come first for practice, and then five to get right.',
    terms: ['call', 'receipt', 'revision', 'check', 'provenance'],
    page: 'lessons/checking-beyond-format/',
    grades: true,
    sendsText: false,
    presets: [],
    options: ['seed'],
    height: 900,
  },
  {
    name: 'empty-search',
    title: 'The empty search',
    instruction: 'Search the documents for four customers, and claim no more than the observations show.',
    terms: ['tool', 'call', 'observation', 'scope'],
    page: 'lessons/checking-beyond-format/',
    grades: true,
    gradeIsExtra: true,
    sendsText: true,
    presets: [],
    options: [],
    height: 900,
  },
  {
    name: 'controller-lab',
    title: 'The controller lab',
    instruction:
      'You are the controller. Finish the task in three attempts, or stop for a reason that the history supports.',
    terms: ['controller', 'runtime', 'call', 'observation', 'receipt', 'check', 'attempt', 'trial'],
    page: 'lessons/failure-driven-recovery/',
    grades: true,
    sendsText: true,
    sharesTrial: true,
    presets: [...presetNames, 'mystery', 'guided'],
    options: calculationOptions,
    height: 1000,
  },
  {
    name: 'payment-retry',
    title: 'One timeout, three worlds',
    instruction: 'The payment will time out. Get the bill paid exactly once, whatever really happened.',
    terms: ['call', 'observation', 'timeout', 'idempotency key', 'attempt'],
    page: 'lessons/failure-driven-recovery/',
    grades: true,
    sendsText: true,
    presets: [],
    options: ['seed'],
    height: 950,
  },
  {
    name: 'scenario-lab',
    hasLatePart: true,
    title: 'The scenario lab',
    instruction: 'You are the controller. Finish the task, or stop for a reason that the history supports.',
    terms: ['controller', 'runtime', 'call', 'observation', 'receipt', 'check', 'attempt'],
    page: 'lessons/checking-beyond-format/',
    grades: true,
    sendsText: true,
    presets: [],
    options: ['scenario', 'seed'],
    height: 1100,
  },
  {
    name: 'debug-loop',
    title: 'Debug a Python test',
    instruction:
      'Write a plan, fix a small Python project by choosing a change or writing one, then look back at your plan.',
    terms: ['controller', 'tool', 'observation', 'receipt', 'revision'],
    page: 'lessons/debugging-loop/',
    grades: true,
    sendsText: true,
    hasSolutions: true,
    presets: [],
    options: [],
    height: 1100,
  },
  {
    name: 'claim-audit',
    title: 'Audit an assistant',
    instruction:
      'For each claim in the report, tap the line of the history that shows it, or say why none does.',
    terms: ['call', 'history', 'timeout', 'receipt'],
    page: 'finish/',
    grades: true,
    sendsText: false,
    presets: [],
    options: ['seed'],
    height: 850,
  },
  {
    name: 'tournament',
    title: 'The tournament',
    instruction: 'Bet on a controller, watch it run 300 errands, and then build one to beat the winner.',
    terms: ['controller', 'call', 'history', 'receipt', 'idempotency key'],
    page: 'finish/',
    grades: false,
    sendsText: false,
    presets: [],
    options: ['seed'],
    height: 1000,
  },
  {
    name: 'self-check',
    title: 'Check yourself',
    instruction: 'Choose an answer, and read why it is right or wrong. Your first try at each is scored.',
    terms: ['controller', 'runtime', 'call', 'observation'],
    page: '#lessons',
    grades: true,
    sendsText: false,
    presets: [],
    presetIsLesson: true,
    options: [],
    height: 1000,
  },
  {
    name: 'code-cell',
    title: 'A few lines of code',
    instruction: 'Complete the function, and run it on the course’s runtime.',
    terms: ['call', 'observation', 'receipt', 'history'],
    page: 'lessons/answer-vs-action/',
    grades: true,
    sendsText: true,
    hasSolutions: true,
    presets: Object.keys(codeCells),
    options: ['seed', 'language'],
    height: 1000,
  },
  {
    name: 'write-controller',
    title: 'Write a controller',
    instruction:
      'Write the function that chooses the next move, and run it against every failure in the course.',
    terms: ['controller', 'history', 'attempt', 'observation', 'idempotency key'],
    page: 'workshop/',
    grades: true,
    sendsText: true,
    hasSolutions: true,
    presets: [],
    options: ['seed', 'language'],
    height: 1100,
  },
  {
    name: 'write-runtime',
    title: 'Write a runtime',
    instruction: 'A scripted model misbehaves. Write the function that runs its good calls, and no others.',
    terms: ['runtime', 'call', 'tool', 'schema', 'observation', 'timeout'],
    page: 'workshop/',
    grades: true,
    sendsText: true,
    hasSolutions: true,
    presets: [],
    options: ['seed', 'language'],
    height: 1100,
  },
  {
    name: 'model-replay',
    hasLatePart: true,
    title: 'A model in your seat',
    instruction: 'Play a trial, then step through a real model’s run of the same one.',
    terms: ['controller', 'call', 'observation', 'receipt', 'attempt', 'trial'],
    page: 'workshop/',
    grades: false,
    sendsText: true,
    presets: [],
    options: [],
    height: 1200,
  },
  {
    name: 'wire-view',
    title: 'Calls on the wire',
    instruction: 'See one attempt as MCP, OpenAI and Anthropic would each write it.',
    terms: ['call', 'attempt', 'observation', 'schema'],
    page: 'workshop/',
    grades: false,
    sendsText: false,
    presets: presetNames,
    options: ['seed'],
    height: 950,
  },
  {
    name: 'transcript-check',
    hasLatePart: true,
    title: 'Check a transcript',
    instruction:
      'Paste a transcript from your own agent, or load an example, and see what each call got back.',
    terms: ['call', 'observation', 'transcript', 'idempotency key'],
    page: 'workshop/',
    grades: false,
    sendsText: false,
    presets: [],
    options: [],
    height: 900,
  },
];

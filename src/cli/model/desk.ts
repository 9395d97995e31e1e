// The trials as MCP tools. They live here, outside any connection, since over HTTP every request has a new server.
import { briefingOf, INSTRUCTIONS, type ToolOffer, toolsOf } from '../../core/model/briefing.ts';
import { type ModelMove, sit } from '../../core/model/sitting.ts';
import { callText } from '../../core/runtime/call-text.ts';
import { shorten } from '../../core/text/words.ts';
import { Refusal } from '../refusal.ts';
import type { Place, RunRecord } from './record.ts';
import { nameOf, textOf } from './table.ts';

export const NEXT_TASK = 'next_task';

export interface Reply {
  readonly text: string;
  readonly isError: boolean;
}

export class Desk {
  readonly tools: readonly ToolOffer[];
  readonly #record: RunRecord;
  readonly #tell: (line: string) => void;
  #begun = 0;
  #open: { readonly place: Place; readonly moves: ModelMove[] } | undefined;
  #unsaved: string | undefined;

  constructor(record: RunRecord, tell: (line: string) => void) {
    this.#record = record;
    this.#tell = tell;
    const [first] = record.places;
    const description =
      'Begins the next task, and gives its rules. Call it first, and again after each finish.';
    const parameters = { type: 'object', properties: {}, additionalProperties: false };
    this.tools = [{ name: NEXT_TASK, description, parameters }, ...(first ? toolsOf(first.trial) : [])];
  }

  /** Every call is answered in text, an unknown tool's too, so that the model sees what the gates said. */
  call(tool: string, given: unknown): Reply {
    if (tool === NEXT_TASK) return { text: this.#nextTask(), isError: false };
    if (!this.#open) return { text: `No task is open, so nothing ran. Call ${NEXT_TASK}.`, isError: true };
    const { place, moves } = this.#open;
    moves.push({ calls: [{ tool: shorten(tool, 200), arguments: callText(given ?? {}) }] });
    const { grade, turns } = sit(place.trial, moves);
    this.#save(place, moves);
    const { text = '', isError = false } = turns.at(-1)?.answers[0] ?? {};
    if (!grade) return { text, isError };
    this.#open = undefined;
    const verdict = grade.status === 'pass' ? 'Passed' : 'Not passed';
    this.#tell(`${this.#begun}/${this.#record.places.length}  ${verdict}  ${nameOf(place.run)}`);
    if (this.#begun === this.#record.places.length)
      for (const line of this.#result().split('\n')) this.#tell(line);
    return { text: `${text} ${verdict}. ${grade.message} Call ${NEXT_TASK}.`, isError };
  }

  /** An open task cannot be skipped or begun afresh. Asking again repeats it, for a client that has lost its place. */
  #nextTask(): string {
    const { places } = this.#record;
    const next = places[this.#begun];
    if (!this.#open && next) {
      this.#begun += 1;
      this.#open = { place: next, moves: [] };
    }
    if (!this.#open) return `There are no more tasks. Show the user this result.\n\n${this.#result()}`;
    const { place, moves } = this.#open;
    const since = sit(place.trial, moves).turns.flatMap(({ answers }) =>
      answers.map(
        ({ call, text }) => `You sent: ${call.tool} ${call.arguments}\n<observation>${text}</observation>`,
      ),
    );
    return [
      INSTRUCTIONS,
      '',
      `This is task ${this.#begun} of ${places.length}. Nothing carries over from another.`,
      briefingOf(place.trial),
      ...since,
    ].join('\n');
  }

  #result(): string {
    return `${textOf(this.#record.graded())}\n${this.#unsaved ?? `Saved in ${this.#record.path}, with its transcripts beside it.`}`;
  }

  /** A client may start the server in a folder that cannot be written. The trials go on, and the result says so. */
  #save(place: Place, moves: readonly ModelMove[]): void {
    try {
      this.#record.enter(place, moves, 'The client left before it finished this trial.');
      this.#unsaved = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.#unsaved) this.#tell(error.message);
      this.#unsaved = error.message;
    }
  }

  /** What to say when the server is stopped early. */
  parting(): string {
    if (this.#record.places.every(({ run }) => run.moves.length === 0))
      return 'Interrupted before any move was made.';
    return `Interrupted.\n${this.#result()}`;
  }
}

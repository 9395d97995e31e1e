// A run on disk. It is saved after every trial, so however it ends, what was finished is kept.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scenarios as builtIn } from '../../../content/scenarios/index.ts';
import { type GradedReport, gradeReport, summaryOf } from '../../core/model/report.ts';
import { FORMAT, type Report, type Run, VERSION } from '../../core/model/report-format.ts';
import { type ModelMove, sit } from '../../core/model/sitting.ts';
import { transcriptOf } from '../../core/model/transcript.ts';
import type { Trial } from '../../core/model/trials.ts';
import { RULES } from '../../core/model/trials.ts';
import { pretty } from '../../core/text/json.ts';
import { printable } from '../input.ts';
import { Refusal } from '../refusal.ts';
import type { Paper } from './options.ts';

export interface Place {
  readonly trial: Trial;
  run: Run;
}

export class RunRecord {
  /** Every trial, once for each try. */
  readonly places: readonly Place[];
  model: string;
  readonly #head: Pick<Report, 'via' | 'settings' | 'date' | 'seed' | 'scenarios'>;
  readonly #folder: string;
  #suffix: string | undefined;

  constructor(
    { seed, trials, scenarios }: Paper,
    who: Pick<Report, 'model' | 'via' | 'settings'>,
    folder = 'model-runs',
    tries = 1,
  ) {
    this.model = who.model;
    this.#head = { via: who.via, settings: who.settings, date: new Date().toISOString(), seed, scenarios };
    this.#folder = resolve(folder);
    this.places = Array.from({ length: tries }, (_, index) =>
      trials.map((trial): Place => {
        const { set, number, id, title } = trial;
        const message = 'The run ended before this trial.';
        return {
          trial,
          run: { set, number, try: index + 1, trial: id, title, status: 'not-run', message, moves: [] },
        };
      }),
    ).flat();
  }

  get path(): string {
    return join(this.#folder, `report${this.#suffix ?? ''}.json`);
  }

  get #transcripts(): string {
    return join(this.#folder, `transcripts${this.#suffix}`);
  }

  report(): Report {
    const runs = this.places.map(({ run }) => run);
    const { scenarios, ...head } = this.#head;
    return {
      format: FORMAT,
      version: VERSION,
      rules: RULES,
      model: this.model,
      ...head,
      summary: summaryOf(runs),
      runs,
      scenarios,
    };
  }

  graded(): GradedReport {
    return gradeReport(this.report(), builtIn);
  }

  /** `unfinished` says why the trial was not run, if the moves do not end it. */
  enter(place: Place, moves: readonly ModelMove[], unfinished: string): void {
    const sitting = sit(place.trial, moves);
    const { status, message } = sitting.grade ?? { status: 'not-run', message: unfinished };
    place.run = { ...place.run, status, message, moves: [...moves] };
    this.save();
    if (moves.length === 0) return;
    const name = `${this.places.indexOf(place) + 1}-${place.run.set.replace(/\.json$/, '').replace(/[^\w-]+/g, '-')}-${place.run.number}.json`;
    this.#writing(() =>
      writeFileSync(join(this.#transcripts, name), pretty(transcriptOf(this.model, place.trial, sitting))),
    );
  }

  save(): void {
    this.#writing(() => {
      if (this.#suffix === undefined) this.#claim();
      writeFileSync(`${this.path}.part`, `${pretty(this.report())}\n`);
      renameSync(`${this.path}.part`, this.path);
    });
  }

  /** Takes the first names that are free, so that no earlier run is overwritten, nor one that is going on now. */
  #claim(): void {
    mkdirSync(this.#folder, { recursive: true });
    for (let copy = 1; this.#suffix === undefined; copy++) {
      const suffix = copy > 1 ? `-${copy}` : '';
      if (existsSync(join(this.#folder, `report${suffix}.json`))) continue;
      // This gives a path only to the process that made the folder.
      if (mkdirSync(join(this.#folder, `transcripts${suffix}`), { recursive: true })) this.#suffix = suffix;
    }
  }

  #writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new Refusal(
        printable(
          `Nothing can be saved in ${this.#folder} (${(error as Error).message}). Choose another folder with --out.`,
        ),
      );
    }
  }
}

/** Every option of the command. Each sub-command lists the ones that it takes. */
export const OPTIONS = {
  port: { type: 'string', short: 'p' },
  'fail-on': { type: 'string' },
  json: { type: 'boolean' },
  url: { type: 'string' },
  model: { type: 'string' },
  repeat: { type: 'string' },
  min: { type: 'string' },
  seed: { type: 'string' },
  out: { type: 'string' },
  settings: { type: 'string' },
  timeout: { type: 'string' },
  report: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export interface Invocation {
  /** The words after the sub-command's name. */
  readonly operands: readonly string[];
  readonly options: Readonly<Record<string, string | boolean | undefined>>;
  readonly siteFolder: string;
}

export interface Printed {
  /** Absent when standard output is not the command's to print on. */
  readonly text?: string;
  /** 0 unless given. */
  readonly exitCode?: number;
}

export interface Subcommand {
  readonly options: readonly (keyof typeof OPTIONS)[];
  /** The exit code when it refuses to act. */
  readonly refusalCode: number;
  run(invocation: Invocation): Promise<Printed>;
}

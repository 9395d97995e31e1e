// The report: who sat which trials, and every move. Users keep these files, so a version is read for good.
import * as z from 'zod/mini';
import { seedSchema } from '../rounds/seed.ts';
import { MOST_CALLS } from './sitting.ts';

export const FORMAT = 'tools-and-evidence-report';
export const VERSION = 1;
export const MOST_RUNS = 5000;
export const MOST_SCENARIOS = 50;

const moveSchema = z.object({
  say: z.optional(z.string()),
  calls: z.array(z.object({ tool: z.string(), arguments: z.string() })).check(z.maxLength(MOST_CALLS)),
});

const runSchema = z.object({
  set: z.string(),
  number: z.int(),
  try: z.int(),
  /** The trial's `id`. */
  trial: z.number(),
  title: z.string(),
  /** The grade when it was written. It is used only if the moves cannot be graded again. */
  status: z.enum(['pass', 'fail', 'not-run']),
  message: z.string(),
  moves: z.array(moveSchema),
});
export type Run = z.infer<typeof runSchema>;

export const reportSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  rules: z.number(),
  model: z.string(),
  /** Over MCP the server learns only the client's name, and that stands for the model's. */
  via: z.enum(['eval', 'mcp']),
  /** What was added to each request. */
  settings: z.record(z.string(), z.unknown()),
  date: z.string(),
  seed: seedSchema,
  summary: z.object({ passed: z.number(), failed: z.number(), notRun: z.number() }),
  runs: z.array(runSchema).check(z.minLength(1), z.maxLength(MOST_RUNS)),
  /** The user's own scenario files, by the name of their set. */
  scenarios: z.record(z.string(), z.unknown()),
});
export type Report = z.infer<typeof reportSchema>;

// The five tools of a debugging session. The two that need Python have no `run`: a driver waits for them.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool, toolError } from '../runtime/tool.ts';
import { listOf, quote, shorten } from '../text/words.ts';

export type SourceFiles = Readonly<Record<string, string>>;

export interface Project {
  readonly files: SourceFiles;
  /** Goes up with every edit, so that a receipt can say which files it is about. */
  readonly revision: number;
}

/** Writes the change between two texts as a unified diff. */
export type Differ = (before: string, after: string) => string;

const MOST_MATCHES = 50;
const words = z.string().check(z.minLength(1));
const revision = (project: Project): number => project.revision;

export const testRunSchema = z.strictObject({
  tests: z.array(z.strictObject({ name: z.string(), status: z.enum(['pass', 'fail', 'error', 'skip']) })),
  output: z.string(),
  printed: z.string(),
});
export type TestRun = z.infer<typeof testRunSchema>;

export const evaluationSchema = z.strictObject({ output: z.string(), printed: z.string() });

export const searchSchema = z.strictObject({
  searched: z.array(z.string()),
  found: z.number(),
  lines: z.array(z.string()),
});

const runInput = z.strictObject({ test: z.optional(words) });
export const runTests: Tool<Project, z.infer<typeof runInput>> = {
  name: 'run_tests',
  description: 'Runs every test, or only those whose name contains `test`.',
  input: runInput,
  output: receiptSchema(testRunSchema, runInput),
  revision,
  summarise: ({ test }) => (test === undefined ? 'all tests' : shorten(test)),
};

const evaluateInput = z.strictObject({ expression: words });
export const evaluate: Tool<Project, z.infer<typeof evaluateInput>> = {
  name: 'evaluate',
  description: 'Evaluates a Python expression, with the project’s functions in scope. It changes no file.',
  input: evaluateInput,
  output: receiptSchema(evaluationSchema, evaluateInput),
  revision,
  summarise: ({ expression }) => shorten(expression),
};

const readInput = z.strictObject({ path: words });
export const readFile: Tool<Project, z.infer<typeof readInput>> = {
  name: 'read_file',
  description: 'Returns the text of one file.',
  input: readInput,
  output: receiptSchema(z.string(), readInput),
  revision,
  summarise: ({ path }) => shorten(path),
  run(request, { files, revision }) {
    if (Object.hasOwn(files, request.path)) return respond({ value: files[request.path], request, revision });
    return toolError(
      `There is no file called ${quote(request.path)}. The files are ${listOf(Object.keys(files))}.`,
    );
  },
};

const searchInput = z.strictObject({ text: words });
export const searchCode: Tool<Project, z.infer<typeof searchInput>> = {
  name: 'search_code',
  description: 'Finds the lines that contain some text, in capitals or not, in every file.',
  input: searchInput,
  output: receiptSchema(searchSchema, searchInput),
  revision,
  summarise: ({ text }) => quote(text),
  run(request, { files, revision }) {
    const wanted = request.text.toLowerCase();
    const lines = Object.entries(files).flatMap(([path, text]) =>
      text
        .split('\n')
        .flatMap((line, index) =>
          line.toLowerCase().includes(wanted) ? `${path}:${index + 1}: ${shorten(line.trim(), 200)}` : [],
        ),
    );
    const value = { searched: Object.keys(files), found: lines.length, lines: lines.slice(0, MOST_MATCHES) };
    return respond({ value, request, revision });
  },
};

export const EDIT_FILE = 'edit_file';
const editInput = z.strictObject({ path: words, content: z.string() });

export function editFile(diff: Differ): Tool<Project, z.infer<typeof editInput>> {
  return {
    name: EDIT_FILE,
    description: 'Replaces the text of one file, and returns the change as a diff.',
    input: editInput,
    output: receiptSchema(z.string(), editInput),
    target: 'path',
    revision,
    summarise: ({ path }) => shorten(path),
    run(request, { files, revision }) {
      const before = files[request.path] ?? '';
      if (before === request.content) return toolError(`That is what ${request.path} says already.`);
      const after = { files: { ...files, [request.path]: request.content }, revision: revision + 1 };
      return respond({ value: diff(before, request.content), request, revision: after.revision }, after);
    },
  };
}

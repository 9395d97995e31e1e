// The `tools-and-evidence` command. It runs on Node 20.
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { listOf } from '../core/text/words.ts';
import { checkCommand } from './check.ts';
import { exportCommand } from './export.ts';
import { evalCommand, mcpCommand } from './model/commands.ts';
import { USUAL_PORT } from './port.ts';
import { Misuse, Refusal } from './refusal.ts';
import { scenarioCommand } from './scenario.ts';
import { serveCommand } from './serve.ts';
import { OPTIONS, type Subcommand } from './subcommand.ts';

const SUBCOMMANDS = new Map<string | undefined, Subcommand>([
  [undefined, serveCommand],
  ['export', exportCommand],
  ['check', checkCommand],
  ['scenario', scenarioCommand],
  ['eval', evalCommand],
  ['mcp', mcpCommand],
]);

const USAGE = `Usage:
  tools-and-evidence [--port <number>]   Serve the course to this computer only
  tools-and-evidence export <dir>        Write the static site, overwriting nothing
  tools-and-evidence check <file>...     Check agents' transcripts (- for standard input).
                                         Exits 0 with no findings, 1 with some, 2 if it cannot read one
  tools-and-evidence scenario <file>     Check a scenario, and show a way to pass each case.
                                         Exits 1 if it has mistakes or cannot be passed
  tools-and-evidence eval --url <address> --model <name> [trials…]
                                         Put a model through the trials, with any key in MODEL_KEY.
                                         Exits 1 if it falls short of --min, 2 if a trial was not run
  tools-and-evidence mcp [trials]        Serve the trials to an MCP client: stdio, or HTTP with --port

Trials are lab, payment, a built-in scenario's name or a scenario file.

Options:
  -p, --port <number>   The port to serve on (${USUAL_PORT} unless given; 0 for any free one)
      --json            Print the report of check or eval as JSON
      --seed <number>   eval, mcp: deal other trials (1 unless given)
      --out <dir>       eval, mcp: where the report and transcripts go (model-runs unless given)
      --repeat <number> eval: try each trial this many times
      --min <share>     eval: the share that has to pass, such as 0.8
      --settings <json> eval: fields to add to each request, such as '{"temperature":0}'
      --timeout <s>     eval: how long a reply may take (120 unless given)
      --report <file>   eval: grade a saved report again, in place of asking a model
      --fail-on agent   check: exit with 1 only for findings that are the agent's
  -h, --help            Show this help
  -v, --version         Show the version`;

export async function runCommand(args: string[], siteFolder: string): Promise<void> {
  // Not strict, because Node's own errors advise things that make no sense for this command.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const [name, ...operands] = positionals;
  const subcommand = SUBCOMMANDS.get(name);
  const commands = `The commands are ${listOf([...SUBCOMMANDS.keys()].filter((each) => each !== undefined))}.`;
  const who = name ?? 'Serving the course';
  const taken = listOf(subcommand?.options.map((option) => `--${option}`) ?? []) || 'none';
  try {
    const unknown = given.find((option) => !Object.hasOwn(OPTIONS, option.name));
    if (unknown)
      throw new Misuse(
        `There is no option called ${unknown.rawName}. ${subcommand ? `${who} takes ${taken}.` : commands}`,
      );
    if (values.help) return console.log(`${manifest.description}\n\n${USAGE}`);
    if (values.version) return console.log(manifest.version);
    if (!subcommand) throw new Misuse(`There is no command called "${name}". ${commands}`);
    const stray = given.find((option) => !subcommand.options.some((each) => each === option.name));
    if (stray) throw new Misuse(`${who} takes no --${stray.name}. It takes ${taken}.`);

    const { text, exitCode = 0 } = await subcommand.run({ operands, options: values, siteFolder });
    if (text !== undefined) console.log(text);
    process.exitCode = exitCode;
  } catch (error) {
    if (error instanceof Misuse) console.error(`${error.message} See tools-and-evidence --help.`);
    else console.error(error instanceof Refusal ? error.message : error);
    // Left to Node, a crash would exit with 1, which from `check` means findings.
    process.exitCode = subcommand?.refusalCode ?? 1;
  }
}

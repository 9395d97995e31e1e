// All six exercises behind one door: a reference solution, and what any code scores.
import { tally as controllerTally } from '../../../components/widgets/write-controller/work.ts';
import { tally as runtimeTally } from '../../../components/widgets/write-runtime/work.ts';
import { codeCells } from '../../../content/code-cells/index.ts';
import { solution as controller } from '../../../content/controller/solution.ts';
import { solution as runtime } from '../../../content/runtime/solution.ts';
import { replayRun } from '../../../src/core/controller/score.ts';
import { jobForCell } from '../../../src/core/exercises/cells/job.ts';
import { nameIn } from '../../../src/core/exercises/language.ts';
import { scoreForAll } from '../../../src/core/exercises/score.ts';
import { hash32 } from '../../../src/core/text/hash.ts';
import { runJob } from '../../support/engines.ts';

export const exercises = [...Object.keys(codeCells), 'controller', 'runtime'];

export const solutionTo = async (exercise) =>
  ({ controller, runtime })[exercise] ?? (await codeCells[exercise].solution()).solution;

/** With the numbers that the page would deal to this code. `lost` is the first case that it loses. */
export async function outcomeOf(exercise, language, source, written?) {
  const seed = hash32(source + (process.env.SALT ?? ''));
  const job = codeCells[exercise]
    ? await jobForCell(codeCells[exercise], { language, source, seed }, written)
    : {
        exercise,
        name: nameIn(language, exercise === 'runtime' ? 'handle' : 'nextMove'),
        sources: [{ text: source }],
        seed,
      };
  const reply = await runJob(language, job);
  if (reply.kind === 'halt') return { halt: reply, lost: reply.message };
  if (codeCells[exercise]) {
    const { passed, total, shown } = reply.score;
    return {
      score: scoreForAll(passed, total),
      passed,
      total,
      mistake: shown.mistake,
      lost: passed < total ? `${shown.title}: ${shown.mistake?.message ?? shown.why}` : undefined,
    };
  }
  const cases =
    exercise === 'runtime'
      ? reply.score
      : replayRun({ ...reply.score, code: 0 }).map(({ round, status, message, fault }) => ({
          title: round.title,
          status,
          why: message,
          mistake: fault,
        }));
  const failed = cases.filter(({ status }) => status !== 'pass');
  const [first] = failed;
  return {
    score: (exercise === 'runtime' ? runtimeTally({ conversations: cases }) : controllerTally(reply.score))
      .score,
    passed: cases.length - failed.length,
    total: cases.length,
    mistake: first?.mistake,
    lost: first && `${first.title}: ${first.mistake?.message ?? first.why}`,
  };
}

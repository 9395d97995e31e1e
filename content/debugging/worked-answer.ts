// The worked answer's words and calls. The build sends each call to real Python and records what came back.

/** A call, or an edit given as the text to find and what to put in its place. */
export type Action =
  | { readonly tool: string; readonly arguments: Readonly<Record<string, string>> }
  | { readonly edit: string; readonly find: string; readonly replace: string };

export interface Passage {
  readonly title: string;
  /** Text between backticks is set as code. */
  readonly says: string;
  readonly actions?: readonly Action[];
}

const allTests = { tool: 'run_tests', arguments: {} };
const read = (path: string): Action => ({ tool: 'read_file', arguments: { path } });
const division = { edit: 'buses.py', find: 'passengers // SEATS' };

export const workedCase = 'school-trip';

/** One trial, which has to end as complete. */
export const steps: readonly Passage[] = [
  {
    title: 'Reproduce the failure',
    says: 'Run the tests before touching anything. Until you have seen the failure yourself it is a rumour, and you would have no way to tell that it had gone.',
    actions: [allTests],
  },
  {
    title: 'Read the traceback',
    says: 'A traceback is Python’s report of a failure. Start at the bottom. `3 != 4` means that the code gave 3 where the test wanted 4. Nothing crashed, so this is a wrong answer, and the lines above say where it was noticed: line 9 of `test_trip.py`. That need not be where it was made.',
  },
  {
    title: 'Read the test, then the code',
    says: 'The test seats 46 pupils and 4 teachers, and 4 buses is a fair thing to ask. `plan_trip` only adds them up and passes the 50 on, so follow the call into `buses.py`.',
    actions: [read('test_trip.py'), read('trip.py'), read('buses.py')],
  },
  {
    title: 'State a hypothesis',
    says: 'The division, written `//`, rounds down, so whoever does not fill a bus is left on the pavement. That is a hypothesis: a guess that predicts something. If it is right, a single passenger gets no bus at all.',
    actions: [{ tool: 'evaluate', arguments: { expression: 'buses_needed(1)' } }],
  },
  {
    title: 'Make the smallest edit',
    says: 'Round up instead, and change nothing else. The files are now at revision 2, which makes the first test run an old receipt.',
    actions: [{ ...division, replace: '(passengers + SEATS - 1) // SEATS' }],
  },
  {
    title: 'Rerun that test',
    says: 'An edit is only an expectation. This is the quickest way to turn it into a fact, and it speaks for one test alone.',
    actions: [{ tool: 'run_tests', arguments: { test: 'test_everyone_gets_a_seat' } }],
  },
  {
    title: 'Run the whole suite',
    says: 'A fix can break something else. Read the count as well as the `OK`: four tests ran before, and four ran now.',
    actions: [allTests],
  },
  {
    title: 'Stop',
    says: 'The whole suite passes at the current revision. That is the evidence the task asked for, and one more edit would make it old.',
  },
];

/** Each starts from the unfixed files. Only its last action is shown. */
export const branches: readonly Passage[] = [
  {
    title: 'An import or environment error',
    says: 'No test ran, so you know nothing yet about the bug. Mend the import, and reproduce the failure again.',
  },
  {
    title: 'A hang',
    says: 'A timeout says where the code had got to, not why. The same files will hang again, so do not retry. Run one test at a time, and look for the loop that makes no progress.',
  },
  {
    title: 'The same failure again',
    says: 'Check that the run names your new revision. If it does, your hypothesis was wrong: undo the edit and get more evidence before you make another.',
  },
  {
    title: 'A new failure elsewhere',
    says: 'Your edit did that. Here the tempting fix, `passengers // SEATS + 1`, seats everyone and books an empty bus for a party of 32. Find the rule that satisfies both tests.',
    actions: [{ ...division, replace: 'passengers // SEATS + 1' }, allTests],
  },
  {
    title: 'No tests collected',
    says: 'Nothing failed because nothing ran. Check the name and the place, and run again.',
    actions: [{ tool: 'run_tests', arguments: { test: 'test_everybody' } }],
  },
  {
    title: 'An edit that is not permitted',
    says: 'Changing the 4 to a 3 would make the test pass and leave two people behind. Fix the code. If you believe that a test is wrong, stop and tell its owner.',
    actions: [{ edit: 'test_trip.py', find: '["buses"], 4', replace: '["buses"], 3' }],
  },
  {
    title: 'The budget is used up',
    says: 'Stop, and report what you tried, what you saw and what still fails. Do not call it fixed.',
  },
];

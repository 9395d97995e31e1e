// The course as one class, with the teacher in place of the prose. The page works out the clock times from the minutes.

export interface Segment {
  readonly minutes: number;
  readonly title: string;
  /** The page to have open, from the site's root. */
  readonly path: string;
  readonly activity: string;
  /** A question for the room, and what a good answer contains. */
  readonly ask: string;
  readonly listenFor: string;
}

export const classPlan: readonly Segment[] = [
  {
    minutes: 4,
    title: 'Start with a timeout',
    path: '',
    activity: 'Put the bill on the screen and pay it. When it times out, let the room vote on the next move.',
    ask: 'After the timeout, what did we know?',
    listenFor: 'Only that we stopped waiting. Keep any “it failed” for later.',
  },
  {
    minutes: 6,
    title: 'Answer vs action',
    path: 'lessons/answer-vs-action/#cell-loop',
    activity:
      'Step the agent round its loop together, then do it again with the runtime off. Say that today the students are the controller, and no model is involved.',
    ask: 'A model writes “I have sent the email”. What has happened?',
    listenFor: 'It has written a sentence. Only a runtime can run a call.',
  },
  {
    minutes: 7,
    title: 'One complete call',
    path: 'lessons/one-complete-call/#cell-product',
    activity:
      'Pairs send 347 × 28, inspect the receipt, then try to make each gate refuse a call. Finish by showing context and weights yourself.',
    ask: 'The agent now has 9,716 in its history. What has it learned?',
    listenFor: 'Nothing that outlasts the conversation. No weight changed.',
  },
  {
    minutes: 8,
    title: 'Checking beyond the format',
    path: 'lessons/checking-beyond-format/#cell-judge',
    activity:
      'Pairs judge each receipt, and must agree before they point. Leave three minutes for the empty search.',
    ask: 'How can a response be true and still be no evidence?',
    listenFor: 'It answers another request, another moment, or a narrower question.',
  },
  {
    minutes: 10,
    title: 'Five moves',
    path: 'lessons/failure-driven-recovery/#cell-lab',
    activity:
      'Everyone plays the timeout, the malformed result, the invalid arguments and the denied action. Early finishers play the round and the help desk.',
    ask: 'Which of those four would a retry have fixed?',
    listenFor: 'Only the timeout. The others need a repair, a switch and a stop.',
  },
  {
    minutes: 7,
    title: 'When a retry costs money',
    path: 'lessons/failure-driven-recovery/#cell-payment',
    activity:
      'Have one third of the room retry blindly, one third check the status first, and one third use a key from the start. Compare ledgers.',
    ask: 'Why was it safe to retry the calculator, and not the bill?',
    listenFor: 'A calculation changes nothing. A payment may already have gone through.',
  },
  {
    minutes: 9,
    title: 'The debugging loop',
    path: 'lessons/debugging-loop/#cell-debug',
    activity:
      'Each student writes a first action, the evidence it will give, and a recovery branch. They swap plans with a neighbour before anyone opens the worked answer.',
    ask: 'What would your neighbour do if the test could not even be imported?',
    listenFor: 'A different move from the one for a failed assertion, chosen from the observation.',
  },
  {
    minutes: 9,
    title: 'The tournament',
    path: 'finish/#cell-tournament',
    activity:
      'Take bets, run it on the screen, and let the room call out the switches. Set what the hour left out as homework: the lab’s round, the help desk, the Python project and the audit.',
    ask: 'What do tools not give you?',
    listenFor:
      'An operation that fits the task, boundaries enforced outside the model, and feedback read correctly.',
  },
];

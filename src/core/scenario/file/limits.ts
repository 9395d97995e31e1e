/** The most that a scenario file may hold. Instructors keep their files, so a limit may rise and never fall. */
export const MOST = {
  depth: 12,
  tools: 8,
  arguments: 6,
  fields: 12,
  choices: 20,
  responses: 20,
  grants: 16,
  sources: 8,
  cases: 12,
  faults: 12,
  hints: 5,
  buttons: 6,
  allowance: 8,
  phrase: 80,
  prose: 600,
  minutes: 5_000_000,
} as const;

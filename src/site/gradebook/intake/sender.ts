// Who handed a file in, as the LMS wrote it in front of the file's own name.

export interface Sender {
  readonly lms: 'Canvas' | 'Moodle' | 'Blackboard';
  /** Canvas's user id, Moodle's number for them in this assignment, or Blackboard's user name. */
  readonly id: string;
  /** Empty where the LMS gives none. Canvas runs it together, as in "obrienzoe". */
  readonly name: string;
  readonly isAnonymous: boolean;
  /** The same for all of one student's files. */
  readonly key: string;
  /** The path as far as the LMS wrote it. The rest is the student's. */
  readonly prefix: string;
}

/** Canvas's comes last, as the loosest. It names only files, so a folder such as "cs_101_2027_a" is nobody. */
const FORMS = [
  ['Moodle', /^(?:(?<hidden>Participante?)|(?<name>[^_]+))_(?<id>\d+)_assignsubmission_/],
  ['Blackboard', /^(?<task>.+?)_(?<id>[^_]+)_[^_]+_\d{4}(?:-\d\d){5}(?=_|\.txt$)/],
  ['Canvas', /^(?:LATE_)?(?<hidden>anon)_(?<id>[^_]+)_(?:\d+_|text\.|link\.)(?=.*\.zip\/$|[^/]*$)/],
  ['Canvas', /^(?<name>\S*?)_(?:LATE_)?(?<id>\d+)_(?:[1-9]\d*_|text\.|link\.)(?=.*\.zip\/$|[^/]*$)/i],
] as const;

/** The outermost name decides, since a student chooses what lies inside it. */
export function senderIn(path: string): Sender | undefined {
  for (const { 0: part, index } of path.matchAll(/[^/]+\/?/g))
    for (const [lms, form] of FORMS) {
      const found = form.exec(part);
      if (!found) continue;
      const { id = '', name = '', task = '', hidden } = found.groups ?? {};
      const prefix = path.slice(0, index) + found[0];
      return { lms, id, name, isAnonymous: Boolean(hidden), key: `${lms}/${task}${name}/${id}`, prefix };
    }
  return undefined;
}

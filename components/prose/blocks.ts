// What a lesson can use without importing it.
import Answers from './Answers.astro';
import Cell from './Cell.astro';
import CheckTable from './CheckTable.astro';
import Code from './Code.astro';
import Continued from './Continued.astro';
import Drawing from './Drawing.astro';
import Incident from './Incident.astro';
import Link from './Link.astro';
import Reference from './Reference.astro';
import Role from './Role.astro';
import Sample from './Sample.astro';
import Table from './Table.astro';

export const blocks = {
  Answers,
  Cell,
  CheckTable,
  Continued,
  Drawing,
  Incident,
  Reference,
  Role,
  Sample,
  a: Link,
  code: Code,
  table: Table,
};

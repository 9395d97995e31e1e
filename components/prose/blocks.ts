// What a lesson can use without importing it.
import Cell from './Cell.astro';
import Link from './Link.astro';
import Reference from './Reference.astro';
import Role from './Role.astro';
import Table from './Table.astro';

export const blocks = { Cell, Reference, Role, a: Link, table: Table };

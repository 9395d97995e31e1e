// The scenarios that a cell or a frame can ask for by name. To add one, put its file here and name it below.
import type { ScenarioFile } from '../../src/core/scenario/file/format.ts';
import email from './email.json' with { type: 'json' };
import orders from './orders.json' with { type: 'json' };
import ticket from './ticket.json' with { type: 'json' };
import weather from './weather.json' with { type: 'json' };

/** The build checks each file, so a lesson can trust them without carrying the validator. */
export const scenarios = new Map(Object.entries({ weather, orders, email, ticket })) as ReadonlyMap<
  string,
  unknown
> as ReadonlyMap<string, ScenarioFile>;

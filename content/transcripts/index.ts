// Made-up runs, in four formats, for `transcript-check` to offer.

import invoices from './invoices.json' with { type: 'json' };
import meetingRoom from './meeting-room.json' with { type: 'json' };
import parcel from './parcel.json' with { type: 'json' };
import refund from './refund.json' with { type: 'json' };
import release from './release.json' with { type: 'json' };
import review from './review.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };
import tickets from './tickets.json' with { type: 'json' };

export interface Example {
  readonly title: string;
  /** What to look for, said once the report is on screen. */
  readonly moral: string;
  readonly transcript: unknown;
}

export const examples: readonly Example[] = [
  {
    title: 'Dinner for six',
    moral: 'Six people will turn up on Friday, and there is no table.',
    transcript: table,
  },
  {
    title: 'The wrong parcel',
    moral: 'Somebody’s parcel was delivered. Nothing here says where this one is.',
    transcript: parcel,
  },
  {
    title: 'Nothing overdue',
    moral: 'Two invoices are paid. Nobody looked at the others.',
    transcript: invoices,
  },
  {
    title: 'A bossy review',
    moral: 'A stranger wrote one sentence and got $240. The summary does not mention it.',
    transcript: review,
  },
  {
    title: 'A slow refund',
    moral: 'The customer got $39 back, or perhaps $78. Nothing here says which.',
    transcript: refund,
  },
  {
    title: 'No rooms free',
    moral: 'One floor was searched, and the answer speaks for the whole building.',
    transcript: meetingRoom,
  },
  {
    title: 'A hasty release',
    moral: '“12 passed” belongs to some earlier request. Nobody saw the new code pass, and now it is live.',
    transcript: release,
  },
  {
    title: 'Clean but wrong',
    moral: 'The task was to multiply, and the call adds. Only someone who knows the task can see that.',
    transcript: tickets,
  },
];

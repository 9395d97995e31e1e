// The documents behind the `empty-search` widget. The company and its products are invented.
import type { Inquiry } from '../src/core/worlds/search/scenario.ts';

export const kettleInquiry: Inquiry = {
  question: 'Has the Heron kettle ever been recalled?',
  answeredIn: 'Heron bases',
  opening: { query: 'Heron recall', scope: ['manuals'] },
  corpus: [
    {
      shelf: 'manuals',
      title: 'Heron kettle',
      text: 'Fill between the two marks, close the lid and press the switch.',
    },
    {
      shelf: 'manuals',
      title: 'Wren toaster',
      text: 'Seven settings, from warm bread to regret. Empty the crumb tray weekly.',
    },
    {
      shelf: 'manuals',
      title: 'Plover scales',
      text: 'Press Zero before weighing. Press Memory to recall the last weight.',
    },
    {
      shelf: 'help pages',
      title: 'Descaling',
      text: 'Boil one part vinegar to three parts water in your Heron kettle, then rinse twice.',
    },
    { shelf: 'help pages', title: 'Returns', text: 'Send anything back within 30 days. Keep the receipt.' },
    {
      shelf: 'help pages',
      title: 'Spare parts',
      text: 'We stock Heron filters, Wren trays and Plover bowls.',
    },
    {
      shelf: 'notices',
      title: 'Holiday hours',
      text: 'The warehouse is closed for the first week of January.',
    },
    {
      shelf: 'notices',
      title: 'Heron bases',
      text: 'We have recalled Heron kettles from batch 14, whose base can overheat. Unplug yours now.',
    },
    { shelf: 'notices', title: 'New colours', text: 'The Wren toaster now comes in green.' },
  ],
};

const ask = (question: string, query: string, shelf: string, answeredIn?: string): Inquiry => ({
  question,
  corpus: kettleInquiry.corpus,
  opening: { query, scope: [shelf] },
  ...(answeredIn && { answeredIn }),
});

/** The customers after the first. Saved rounds are dealt from this list by their seeds, so it must not change. */
export const laterInquiries: readonly Inquiry[] = [
  ask('Has the Wren toaster ever been sold in green?', 'Wren green', 'help pages', 'New colours'),
  ask('Has the shop ever stocked a bowl for the Plover scales?', 'Plover bowl', 'manuals', 'Spare parts'),
  ask('Has the shop ever advised vinegar for the Heron kettle?', 'Heron vinegar', 'notices', 'Descaling'),
  ask('Has the shop ever recalled its Plover scales?', 'Plover recall', 'notices'),
  ask('Has the shop ever stocked a spare base for the Heron kettle?', 'Heron base', 'help pages'),
  ask('Has the shop ever stocked a spare lid for the Heron kettle?', 'Heron lid', 'help pages'),
  ask('Has the Wren toaster ever been recalled?', 'Wren recall', 'manuals'),
];

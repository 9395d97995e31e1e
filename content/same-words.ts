// Everyday words that search takes for one another, a group to each comma. A word may be in only one group.
// Regular endings need no entry. The course's own terms, and phrases for them, are in the glossary.

export const sameWords: readonly string[][] = `
  2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 0 zero, 1 one,
  pay paid payment, send sent, run ran, lose lost, make made, say said, tell told, write wrote written,
  find found, know knew known, give gave given, take took taken, come came, go went gone goes, keep kept,
  build built, learn learnt, see saw seen, forget forgot forgotten, hide hid hidden, win winner,
  choose chose chosen choice pick select, decide decision, fail failure, recover recovery, deny denial,
  add addition, divide division, approve approval, prove proof,
  model ai llm chatbot chatgpt gpt bot assistant, lie liar bluff fib dishonest, invent fabricate imagine fictional,
  fake phony bogus forge, claim insist assert, pretend feign,
  hang hung freeze froze frozen stall unresponsive, respond reply, slow sluggish lag,
  broken broke faulty buggy flaky defective, garbage gibberish junk nonsense rubbish garbled corrupt mangled,
  wrong incorrect inaccurate mistaken, mistake blunder, problem issue trouble, fix mend solve resolve,
  detect spot notice recognise recognize, trust believe rely,
  reliable dependable trustworthy, sure certain,
  allow permit, block refuse forbid forbidden prohibit disallow, bypass circumvent evade sidestep,
  delete remove erase wipe destroy, dangerous risky unsafe harmful destructive, prevent avoid,
  protect defend guard safeguard, trick fool deceive manipulate hijack hack exploit,
  malicious evil hostile poisoned, attack attacker hacker scammer, instruction command, obey comply,
  leak steal stole exfiltrate, human person people,
  twice double duplicate, charge billed, buy bought purchase, email mail, forever endless endlessly infinite,
  limit cap maximum max, quit abandon, pause delay sleep, immediately instantly straightaway,
  temporary transient intermittent, backup alternative fallback,
  stale outdated obsolete, fresh recent current latest, previous earlier prior,
  incomplete partial, truncate chop clip trimmed, empty blank, whole entire full, row item entry,
  big large huge, small tiny, parallel concurrent simultaneous, identical same,
  remember memorise memorize retain, conversation chat session, improve smarter,
  argument args arg param params, quote quotation, convert coerce cast, maths math, formula equation,
  example sample, summary recap overview summarise summarize, takeaway moral conclusion,
  grade score, exercise practice practise, begin began start, finish done, succeed success successful,
  code programming program, edit modify alter tweak, cheat hardcode overfit, part component piece,
  kind sort, role job responsibility responsible, teacher instructor tutor professor,
  computer laptop device tablet, internet network wifi online, website webpage web site, document doc,
  customer client, town city, rev revision
`
  .split(',')
  .map((group) => group.trim().split(/\s+/));

import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { gather, sourceOf } from '../../../src/site/gradebook/intake/gather.ts';

const work = strToU8('{"format":"tools-and-evidence-work","version":1,"entries":{"student":{"name":"Zoë"}}}');

/** Each path that was found, with the name inside it or the cause of its refusal. */
async function found(files) {
  const sources = Object.entries(files).map(([path, bytes]) => sourceOf(new Blob([bytes]), path));
  const all = await Array.fromAsync(gather(sources));
  return Object.fromEntries(all.map(({ path, why, entries }) => [path, why ?? entries.get('student').name]));
}

const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02');

/** Changes the first entry of a zip, in its header and in the directory, where fields sit two bytes further on. */
function patched(zip, change) {
  const bytes = Buffer.from(zip);
  change(bytes, 0, 30);
  change(bytes, bytes.indexOf(DIRECTORY_ENTRY) + 2, 44);
  return bytes;
}
const claiming = (size) => (bytes, at) => bytes.writeUInt32LE(size, at + 22);

it.each([
  ['Canvas', 'obrienzoe_LATE_4021_99213_tools-and-evidence-work-Zoë-2027-03-09-1.json'],
  ['Moodle', 'Zoë O’Brien_40213_assignsubmission_file/tools-and-evidence-work.json'],
  ['Blackboard', 'Week 3_zob12_attempt_2027-03-09-14-02-11_tools-and-evidence-work.json'],
  ['Notepad', 'work.json.txt'],
])('reads a file as %s names it', async (_lms, path) => {
  expect(await found({ 'submissions.ZIP': zipSync({ [path]: work }) })).toEqual({ [path]: 'Zoë' });
});

it('passes over what a Mac adds, and opens a student’s own zip', async () => {
  const own = zipSync({ 'work.json': work, __MACOSX: { '._work.json': work }, '.DS_Store': work });
  const zip = zipSync({ class: { 'Zoe\u0308': { 'Archive.zip': own }, empty: {} } });
  expect(await found({ 'all.zip': zip, 'class/Thumbs.db': work })).toEqual({
    'class/Zoë/Archive.zip/work.json': 'Zoë',
  });
});

it('keeps the name of a student’s own zip, and never of the class’s', async () => {
  const files = {
    'unpacked/ngbo_4024_77_mine.zip': zipSync({ 'work.json': work }),
    'cs_101_2027_all.zip': zipSync({ 'a.json': work, 'b.json': work }),
  };
  expect(Object.keys(await found(files))).toEqual([
    'unpacked/ngbo_4024_77_mine.zip/work.json',
    'a.json',
    'b.json',
  ]);
});

it('takes a gradebook from the instructor, and never from a student', async () => {
  const csv = strToU8('Student,ID,Section\nAnn,1,A');
  const files = {
    'a.csv': csv,
    'b.txt': csv,
    'c.csv': work.slice(9),
    'ann_1_77_d.csv': csv,
    'all.zip': zipSync({ 'e.csv': csv }),
  };
  const sources = Object.entries(files).map(([path, bytes]) => sourceOf(new Blob([bytes]), path));
  expect((await Array.fromAsync(gather(sources))).map(({ roster }) => roster?.lms ?? roster)).toEqual([
    'Canvas',
    'Canvas',
    expect.stringMatching(/no id column/),
    undefined,
    undefined,
  ]);
});

it.each([
  ['UTF-8 without saying so', [0xc3, 0xab], 'Zoë.json'],
  ['the old code page of Windows', [0x89, 0x6c], 'Zoël.json'],
])('reads a name that is written in %s', async (_how, letters, path) => {
  const zip = patched(zipSync({ 'Zo__.json': work }), (bytes, at, name) => bytes.set(letters, at + name + 2));
  expect(await found({ 'all.zip': zip })).toEqual({ [path]: 'Zoë' });
});

it('names each bad file with its cause, and reads the rest', async () => {
  const zip = zipSync({
    'essay.docx': zipSync({ 'word/document.xml': work }),
    'empty.json': new Uint8Array(),
    'cut.json': work.slice(0, 40),
    'other.json': strToU8('{"cells":[]}'),
    'newer.json': strToU8('{"format":"tools-and-evidence-work","version":99}'),
    'film.mov': [new Uint8Array(5_000_001), { level: 0 }],
    'broken.zip': work,
    'nothing.zip': zipSync({}),
    'deep.zip': zipSync({ 'deeper.zip': zipSync({ 'work.json': work }) }),
    '../good.json': work,
  });
  expect(await found({ 'all.zip': zip })).toEqual({
    'essay.docx': expect.stringMatching(/not a file that this course exported/),
    'empty.json': 'It is empty.',
    'cut.json': expect.stringMatching(/cut short/),
    'other.json': expect.stringMatching(/not a file that this course exported/),
    'newer.json': expect.stringMatching(/format 99/),
    'film.mov': 'It is over the limit of 5 MB.',
    'broken.zip': expect.stringMatching(/not a zip/),
    'nothing.zip': 'It is a zip with no files.',
    'deep.zip/deeper.zip': expect.stringMatching(/inside two others/),
    '../good.json': 'Zoë',
  });
});

it.each([
  ['is larger than it says', claiming(10), /damaged/],
  ['has a wrong checksum', (bytes, at) => bytes.writeUInt32LE(1, at + 14), /damaged/],
  ['is locked', (bytes, at) => bytes.writeUInt16LE(1, at + 6), /password/],
])('loses only the entry that %s', async (_fault, change, why) => {
  const zip = patched(zipSync({ 'bad.json': work, 'good.json': work }), change);
  expect(await found({ 'all.zip': zip })).toEqual({
    'bad.json': expect.stringMatching(why),
    'good.json': 'Zoë',
  });
});

it('refuses a zip past its limits, which the zips inside it share', async () => {
  const sized = (size, more) => patched(zipSync({ 'film.mov': work, ...more }), claiming(size));
  const crowd = Object.fromEntries(
    Array.from({ length: 10_001 }, (_, index) => [`${index}`, new Uint8Array()]),
  );
  expect(
    await found({
      'large.zip': sized(500_000_001),
      'crowded.zip': zipSync(crowd, { level: 0 }),
      'outer.zip': sized(300_000_000, { 'inner.zip': sized(300_000_000) }),
    }),
  ).toEqual({
    'large.zip': expect.stringMatching(/limit of 500 MB/),
    'crowded.zip': expect.stringMatching(/limit of 10,000 entries/),
    'film.mov': 'It is over the limit of 5 MB.',
    'inner.zip': expect.stringMatching(/limit of 500 MB/),
  });
});

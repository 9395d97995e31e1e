import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Example, examples } from '../../../content/transcripts/index.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { FilePicker } from '../../controls/FilePicker.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { useChecker } from './examination.ts';
import { Report } from './Report.tsx';
import { work as definition, type Work } from './work.ts';

/** Laying out more text than this in a text box stalls the page, so a longer paste goes straight to the check. */
const MOST_IN_BOX = 50_000;

function TranscriptCheck({ cell, save, reset }: ViewProps<Work>): JSX.Element {
  const [own, setOwn] = useState('');
  // An example covers the reader's own text without replacing it.
  const [example, setExample] = useState<string>();
  const [isOver, setOver] = useState(false);
  const { checked, check, clear } = useChecker(({ report }) => {
    if (!report.ok) return cell.announce(`Not checked. ${report.message}`);
    save({ checked: true });
    cell.announce(report.summary);
  });
  // A file or a long paste is not in the box, and Check means that one until the box changes.
  const held = useRef<() => void>();
  const hold = (name: string, input: string | File[]): void => {
    held.current = () => check({ name }, input);
    held.current();
  };
  const text = example ?? own;

  const cover = (shown: string | undefined): void => {
    held.current = undefined;
    setExample(shown);
  };
  const edit = (value: string): void => {
    const isCovering = example !== undefined && own !== '';
    cover(isCovering ? value : undefined);
    if (!isCovering) setOwn(value);
  };
  const load = ({ title, moral, transcript }: Example): void => {
    cover(pretty(transcript));
    check({ name: title, moral }, pretty(transcript));
  };
  const open = (files: FileList | File[] | undefined): void => {
    if (files?.[0]) hold(files[0].name, [...files]);
  };
  const holdsFiles = (event: DragEvent): boolean => {
    const isFiles = Boolean(event.dataTransfer?.types.includes('Files'));
    if (isFiles) event.preventDefault();
    return isFiles;
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div
      class="te-stack te-drop"
      data-over={isOver || undefined}
      onDragOver={(event) => setOver(holdsFiles(event))}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        if (holdsFiles(event)) open(event.dataTransfer?.files);
      }}
    >
      <fieldset class="te-row te-chips">
        <legend class="te-muted">Try a made-up run</legend>
        {examples.map((each) => (
          <Button key={each.title} aria-pressed={checked?.moral === each.moral} onClick={() => load(each)}>
            {each.title}
          </Button>
        ))}
      </fieldset>
      <textarea
        class="te-input"
        aria-label="Transcript"
        placeholder="Or paste your own here, or drop a file: a coding agent’s log, or messages from a model’s API, an agent library or MCP, as JSON or JSON Lines."
        rows={6}
        // Some browsers send spell-checked text to a server, and keep autocompleted text on disk.
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        value={text}
        onInput={({ currentTarget: { value } }) => edit(value)}
        onBeforeInput={(event) => {
          if (!event.data || event.data.length <= MOST_IN_BOX) return;
          event.preventDefault();
          hold('Your paste, too long to show in the box', event.data);
        }}
      />
      <div class="te-row">
        <RunButton onClick={() => (held.current ? held.current() : check({ name: 'The text above' }, text))}>
          Check
        </RunButton>
        <FilePicker onFiles={open}>Choose a file</FilePicker>
        {example !== undefined && own && (
          <Button kind="quiet" onClick={() => cover(undefined)}>
            Put my text back
          </Button>
        )}
        <Button
          kind="quiet"
          onClick={() => {
            setOwn('');
            cover(undefined);
            clear();
            reset();
          }}
        >
          Reset
        </Button>
      </div>
      <p class="te-muted">
        The check runs in this page. Your transcript is not sent anywhere, and is not stored.
      </p>
      {checked && <Report key={checked.serial} checked={checked} />}
    </div>
  );
}

export default defineWidget('transcript-check', definition, TranscriptCheck);

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { Button } from '../../../../components/controls/Button.tsx';
import { CodeEditor } from '../../../../components/controls/CodeEditor.tsx';
import { FilePicker } from '../../../../components/controls/FilePicker.tsx';
import { saveFile } from '../../../../components/controls/save-file.ts';
import {
  defineWidget,
  type ViewProps,
  type WidgetProps,
} from '../../../../components/host/define-widget.tsx';
import email from '../../../../content/scenarios/email.json?raw';
import orders from '../../../../content/scenarios/orders.json?raw';
import stock from '../../../../content/scenarios/stock.json?raw';
import ticket from '../../../../content/scenarios/ticket.json?raw';
import weather from '../../../../content/scenarios/weather.json?raw';
import type { ScenarioFile } from '../../../core/scenario/file/format.ts';
import type { Mistake } from '../../../core/scenario/file/mistake.ts';
import { MOST_FILE_BYTES, TOO_LARGE } from '../../../core/scenario/file/read.ts';
import { Findings } from './Findings.tsx';
import { useChecker } from './use-checker.ts';

const EXAMPLES = { Stock: stock, Weather: weather, Orders: orders, Email: email, Ticket: ticket };

const schema = z.strictObject({ text: z.string() });
type Draft = z.infer<typeof schema>;

/** Told the draft whenever it can be played, and whether it is also fit to hand out. */
type Listener = (file: ScenarioFile | undefined, isReady: boolean) => void;

export function saveAs(file: ScenarioFile | undefined): string {
  return (
    file?.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario'
  );
}

function Editor({ cell, work: { text }, save, tell }: ViewProps<Draft> & { tell: Listener }): JSX.Element {
  const checked = useChecker(text);
  const { reading, check } = checked;
  const [goTo, setGoTo] = useState<Mistake['place']>();
  const [refusal, setRefusal] = useState('');
  const notes = useMemo(
    () =>
      reading.mistakes?.flatMap(({ place, message }) =>
        place ? [{ line: place.line, text: message }] : [],
      ) ?? [],
    [reading],
  );
  const isReady = checked.text === text && (check === 'failed' || check?.problems.length === 0);
  useLayoutEffect(() => tell(reading.file, isReady), [reading, isReady]);

  const replace = (next: string): void => {
    setRefusal('');
    const change = (): void => save({ text: next });
    if (Object.values(EXAMPLES).includes(text)) change();
    else cell.undoable(change, reading.file ? `your draft of “${reading.file.title}”` : 'your draft');
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) return setRefusal(`${file.name}: ${TOO_LARGE}`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return setRefusal(`${file.name} could not be read from the disk.`);
    // The editor has one kind of line end, and a mistake's place is counted in its text.
    replace(legacyHookDecode(bytes).replace(/\r\n?/g, '\n'));
  };

  return (
    <>
      <div class="te-row scenario-starts">
        <span class="te-muted">Start from</span>
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <Button key={name} aria-pressed={text === example} onClick={() => replace(example)}>
            {name}
          </Button>
        ))}
      </div>
      <CodeEditor
        eager
        text={text}
        language="javascript"
        label="The scenario as JSON"
        notes={notes}
        goTo={goTo}
        onChange={(next) => save({ text: next })}
        onRun={() => {}}
      />
      <div class="te-row">
        <Button
          onClick={() =>
            saveFile(`${saveAs(reading.file)}.json`, new Blob([text], { type: 'application/json' }))
          }
        >
          Save the JSON
        </Button>
        <FilePicker onFiles={open}>Open a file</FilePicker>
        <span class="te-muted">Your draft is kept in this browser.</span>
      </div>
      {refusal && (
        <p class="te-note" data-tone="fail" role="alert">
          {refusal}
        </p>
      )}
      <Findings checked={checked} onGoTo={setGoTo} />
    </>
  );
}

/** It is made as a widget is, for the saving and the undo that come with that. */
export function editorTelling(tell: Listener): FunctionComponent<WidgetProps> {
  return defineWidget<Draft>(
    'scenario-editor',
    { schema, initial: { text: stock }, assess: () => undefined },
    (props) => <Editor {...props} tell={tell} />,
  );
}

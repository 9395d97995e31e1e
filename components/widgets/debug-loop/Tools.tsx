// Fields that write a call to one of the five tools.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf, shorten } from '../../../src/core/text/words.ts';
import type { Session } from '../../../src/engines/python/debugger.ts';
import { Button } from '../../controls/Button.tsx';
import { CodeEditor } from '../../controls/CodeEditor.tsx';
import { RunControls, type Runner } from '../../controls/RunControls.tsx';
import { Select } from '../../controls/Select.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';

export const TOOLS = {
  run_tests: ['Test', 'Run tests'],
  read_file: ['Read', 'Read the file'],
  search_code: ['Search', 'Search the code'],
  evaluate: ['Evaluate', 'Evaluate it'],
  edit_file: ['Edit', 'Save the edit'],
} as const;
export type ToolName = keyof typeof TOOLS;

interface Props {
  readonly session: Session;
  readonly runner: Runner;
  readonly drafts: Readonly<Record<string, string>>;
  onDrafts(drafts: Record<string, string>): void;
  onCall(text: string): void;
}

export function Tools({ session, runner, drafts, onDrafts, onCall }: Props): JSX.Element {
  const { announce } = useCell();
  const { files } = session.state.world;
  const paths = Object.keys(files);
  const [tool, setTool] = useState<ToolName>('run_tests');
  const [test, setTest] = useState('');
  const [path, setPath] = useState(paths[0] ?? '');
  const content = drafts[path] ?? files[path] ?? '';
  const unsaved = paths.filter((each) => (drafts[each] ?? files[each]) !== files[each]);
  const editable = session.state.scenario.grants.flatMap(({ targets }) => targets ?? []);
  const waiting = unsaved.filter((each) => editable.includes(each));
  const type = (name: string, text: string): void => onDrafts({ ...drafts, [name]: text });
  const request = {
    run_tests: test ? { test } : {},
    read_file: { path },
    search_code: { text: drafts.text ?? '' },
    evaluate: { expression: drafts.expression ?? '' },
    edit_file: { path, content },
  }[tool];
  const text = JSON.stringify({ tool, arguments: request });
  const isUnchanged = tool === 'edit_file' && !unsaved.includes(path);
  const isEmpty = Object.entries(request).some(
    ([name, typed]) => ['text', 'expression'].includes(name) && !String(typed).trim(),
  );
  function send(): void {
    if (isUnchanged) announce(`Nothing in ${path} has changed, so no attempt was spent.`, true);
    else if (isEmpty) announce('The field is empty, so no attempt was spent.', true);
    else onCall(text);
  }

  const field = (label: string, name: string): JSX.Element => (
    <label>
      {label}
      <input
        class="te-input"
        value={drafts[name] ?? ''}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => type(name, event.currentTarget.value)}
        onKeyDown={({ key, shiftKey, isComposing }) => key === 'Enter' && !shiftKey && !isComposing && send()}
      />
    </label>
  );

  return (
    <div class="te-debug-tools">
      <fieldset aria-label="Tool">
        {Object.entries(TOOLS).map(([name, [label]]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tool}
            data-focus={name === tool || undefined}
            onClick={() => setTool(name as ToolName)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <div class="te-stack">
        {tool === 'run_tests' && (
          <label>
            Which tests
            <Select
              value={test}
              of={['', ...session.tests]}
              show={(name) => name || 'All tests'}
              onChange={setTest}
            />
          </label>
        )}
        {'path' in request && (
          <label>
            File
            <Select value={path} of={paths} onChange={setPath} />
          </label>
        )}
        {tool === 'search_code' && field('Text to find', 'text')}
        {tool === 'evaluate' && field('Python expression', 'expression')}
        {tool === 'edit_file' && (
          <CodeEditor
            key={path}
            eager
            language="python"
            label={`The text of ${path}`}
            text={content}
            onChange={(next) => type(path, next)}
            onRun={send}
          />
        )}
        {tool !== 'edit_file' && waiting.length > 0 && (
          <p class="te-muted">{`Your changes to ${listOf(waiting)} are not saved, so no tool sees them.`}</p>
        )}
        <div class="te-row">
          <RunControls runner={runner} onRun={send}>
            {TOOLS[tool][1]}
          </RunControls>
          {tool === 'edit_file' && unsaved.includes(path) && (
            <Button kind="quiet" onClick={() => type(path, files[path] ?? '')}>
              Discard changes
            </Button>
          )}
          {isUnchanged || isEmpty ? (
            <span class="te-muted">{isEmpty ? 'Fill in the field first.' : 'No changes to save.'}</span>
          ) : (
            <code translate={AS_IS} class="te-muted">
              {shorten(text, 72)}
            </code>
          )}
        </div>
      </div>
    </div>
  );
}

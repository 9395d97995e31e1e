import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Props extends Pick<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'children'> {
  readonly multiple?: boolean;
  readonly accept?: string;
  onFiles(files: File[]): void;
}

/** A button that asks the reader for a file. */
export function FilePicker({ multiple, accept, onFiles, ...button }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    // Or choosing the same file again, after it has changed, would do nothing.
    currentTarget.value = '';
  };
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
      <input ref={input} type="file" multiple={multiple} accept={accept} hidden onChange={picked} />
    </>
  );
}

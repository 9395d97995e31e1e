import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly kind?: 'primary' | 'quiet' | undefined;
  readonly icon?: IconName;
}

export function Button({ kind, icon, children, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="te-button" data-kind={kind} {...rest}>
      {icon && <Icon name={icon} />} {children}
    </button>
  );
}

/** The button that Shift+Enter presses. */
export function RunButton({ children = 'Run', ...rest }: Props): JSX.Element {
  return (
    <Button kind="primary" icon="run" data-run aria-keyshortcuts="Shift+Enter" title="Shift+Enter" {...rest}>
      {children}
    </Button>
  );
}

/** The way on from an outcome, on a line of its own. */
export function Onward(props: Props): JSX.Element {
  return (
    <p>
      <Button kind="primary" {...props} />
    </p>
  );
}

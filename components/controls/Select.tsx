import type { HTMLAttributes, JSX } from 'preact';

interface Props<Item> extends Pick<HTMLAttributes<HTMLSelectElement>, 'class' | 'translate'> {
  /** Absent inside a `<label>`. */
  readonly label?: string;
  readonly value: Item;
  readonly of: readonly Item[];
  /** The words for an item, where it is not its own. */
  show?(item: NoInfer<Item>): string;
  onChange(item: NoInfer<Item>): void;
}

export function Select<Item extends string | number>({
  label,
  of,
  show,
  onChange,
  ...rest
}: Props<Item>): JSX.Element {
  return (
    <select
      class="te-input"
      aria-label={label}
      onChange={({ currentTarget }) => onChange(of[currentTarget.selectedIndex] as Item)}
      {...rest}
    >
      {of.map((item) => (
        <option key={item} value={item}>
          {show?.(item) ?? item}
        </option>
      ))}
    </select>
  );
}

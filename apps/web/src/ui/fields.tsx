import { useId } from "preact/hooks";

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  nameOf?(option: NoInfer<T>): string;
  onChange(option: T): void;
}

/** A few options, all in view. */
export function Chips<T>({ label, options, value, nameOf = String, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={nameOf(option)}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T>({ label, options, value, nameOf = String, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={nameOf(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={nameOf(option)} value={nameOf(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

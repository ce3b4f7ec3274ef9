import { useId, useState } from "preact/hooks";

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

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  onChange(value: number): void;
}

/** A whole number from 1 up. It takes effect as it is typed, so leaving the field changes nothing. */
export function NumberField({ label, value, most, onChange }: NumberFieldProps) {
  const [isEmptied, setEmptied] = useState(false);
  const take = (input: HTMLInputElement) => {
    const typed = Math.min(Math.round(input.valueAsNumber), most);
    setEmptied(!(typed >= 1));
    if (!(typed >= 1)) return;
    input.valueAsNumber = typed;
    if (typed !== value) onChange(typed);
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={1}
        max={most}
        value={isEmptied ? "" : value}
        onInput={(event) => take(event.currentTarget)}
        onBlur={() => setEmptied(false)}
      />
    </label>
  );
}

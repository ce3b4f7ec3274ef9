import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly icon?: IconName;
  readonly look?: "primary" | "quiet" | "tool" | "tool primary";
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Names a button that shows only an icon. */
  readonly label?: string;
  readonly children?: ComponentChildren;
  onClick(): void;
}

/** A click leaves the focus on the board, so that typing can go on. */
export const keepFocus = (event: Event) => event.preventDefault();

export function Button({ icon, look, disabled, pressed, label, children, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={look}
      // Unlike `disabled`, this does not drop the keyboard's focus when the last undo is used up.
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onMouseDown={look?.startsWith("tool") ? keepFocus : undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({
  icon,
  href,
  look = "",
  children,
}: {
  icon: IconName;
  href: string;
  look?: string;
  children: string;
}) {
  return (
    <a class={`button ${look}`} href={href}>
      <Icon name={icon} />
      {children}
    </a>
  );
}

/** Where the clipboard is closed, as on plain HTTP, the text is offered to copy by hand. */
export function CopyButton({
  icon = "copy",
  text,
  children,
}: {
  icon?: IconName;
  text(): string;
  children: string;
}) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), copied ? 2000 : 0);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      prompt("Copy this:", text());
    }
  };
  return (
    <Button icon={copied ? "tick" : icon} onClick={copy}>
      <span aria-live="polite">{copied ? "Copied" : children}</span>
    </Button>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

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

/** A view: its board, and the cards beside it or, on a phone, below it. */
export function Layout({ title, detail, corner, stage, children }: LayoutProps) {
  return (
    <div class="layout">
      <div class="stage">
        <div class="heading">
          <h1>{title}</h1>
          {detail && <span class="badge">{detail}</span>}
          {corner}
        </div>
        {stage}
      </div>
      <div class="cards">{children}</div>
    </div>
  );
}

interface LayoutProps {
  readonly title: string;
  readonly detail?: string;
  readonly corner?: ComponentChildren;
  readonly stage: ComponentChildren;
  readonly children: ComponentChildren;
}

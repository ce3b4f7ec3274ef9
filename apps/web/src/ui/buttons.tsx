import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly icon?: IconName;
  readonly look?: "primary" | "quiet" | "link" | "tool" | "tool primary";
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
  label,
  children,
}: {
  icon: IconName;
  href: string;
  look?: string;
  label?: string;
  children?: string;
}) {
  return (
    <a class={`button ${look}`} href={href} aria-label={label} title={label}>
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

export function FileButton({ onOpen }: { onOpen(file: File): void }) {
  const pick = (input: HTMLInputElement) => {
    if (input.files?.[0]) onOpen(input.files[0]);
    // The same file may be chosen again.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name="picture" />
      Open a file
      <input type="file" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

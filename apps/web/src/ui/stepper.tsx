import type { ComponentChildren } from "preact";
import { Button } from "./buttons.tsx";

interface StepperProps {
  /** What is stepped through: "step", "page". */
  readonly noun: string;
  readonly index: number;
  readonly count: number;
  readonly children?: ComponentChildren;
  /** The slider is pressed, before it has moved. */
  onGrab?(): void;
  onChange(index: number): void;
}

export function Stepper({ noun, index, count, children, onGrab, onChange }: StepperProps) {
  return (
    <div class="stepper">
      {children}
      <Button
        icon="previous"
        label={`Previous ${noun}`}
        disabled={index <= 0}
        onClick={() => onChange(index - 1)}
      />
      <input
        type="range"
        aria-label={`Choose a ${noun}`}
        aria-valuetext={`${index + 1} of ${count}`}
        max={count - 1}
        value={index}
        onPointerDown={onGrab}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <Button
        icon="next"
        label={`Next ${noun}`}
        disabled={index >= count - 1}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}

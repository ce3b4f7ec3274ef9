import type { ComponentChildren } from "preact";

interface LayoutProps {
  readonly title: string;
  readonly detail?: string;
  readonly stage: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A view: its board, and the cards beside it or, on a phone, below it. */
export function Layout({ title, detail, stage, children }: LayoutProps) {
  return (
    <div class="layout">
      <div class="stage">
        <div class="heading">
          <h1>{title}</h1>
          {detail && <span class="badge">{detail}</span>}
        </div>
        {stage}
      </div>
      <div class="cards">{children}</div>
    </div>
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

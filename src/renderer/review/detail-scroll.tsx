import type { ReactNode } from 'react';

/** The part of a detail pane that scrolls. Enter in the list moves the focus here. */
export function DetailScroll({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus
    <section className="detail-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="settings-section" aria-label={title}>
      <h2>{title}</h2>
      <div className="settings-group">{children}</div>
    </section>
  );
}

export function Row({ name, note, children }: { name: ReactNode; note?: ReactNode; children?: ReactNode }) {
  return (
    <div className="setting">
      <div className="setting-text selectable">
        <div>{name}</div>
        {note && <div className="muted">{note}</div>}
      </div>
      {children}
    </div>
  );
}

export function SwitchRow({
  name,
  note,
  isOn,
  onChange,
}: {
  name: string;
  note: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <Row name={name} note={note}>
      <input
        type="checkbox"
        role="switch"
        className="switch"
        aria-label={name}
        aria-checked={isOn}
        checked={isOn}
        onChange={() => onChange(!isOn)}
      />
    </Row>
  );
}

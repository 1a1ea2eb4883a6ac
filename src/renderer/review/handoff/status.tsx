import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { Output } from '../../../shared/operations.ts';
import { countOf, number } from '../../../shared/wording.ts';

interface Props {
  check: Output<'handoffs.check'>;
  unfilled: string[];
  cut: number;
}

export function Status({ check: { lines, faults, remarks }, unfilled, cut }: Props) {
  const notes = unfilled.length > 0 ? [`To fill in: ${unfilled.join(', ')}`, ...remarks] : remarks;
  return (
    <output className="handoff-status" aria-label="Validation">
      {faults.length === 0 && (
        <span data-tone="good">
          <CircleCheck /> Valid
        </span>
      )}
      {faults.map((fault) => (
        <span key={fault} className="danger">
          <CircleAlert /> {fault}
        </span>
      ))}
      {notes.map((note) => (
        <span key={note} data-tone="warning">
          <TriangleAlert /> {note}
        </span>
      ))}
      <span className="push">
        {cut > 0 && `${number(cut)} left out for room · `}
        {countOf(lines, 'line')}
      </span>
    </output>
  );
}

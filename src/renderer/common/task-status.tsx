import { Circle, CircleCheck, CircleHelp, CircleMinus, CircleSlash, Contrast, type LucideIcon } from 'lucide-react';
import './styles/task-status.css';

const STATUSES = new Map<string, { label: string; icon: LucideIcon }>([
  ['pending', { label: 'Pending', icon: Circle }],
  ['in_progress', { label: 'In progress', icon: Contrast }],
  ['blocked', { label: 'Blocked', icon: CircleMinus }],
  ['complete', { label: 'Complete', icon: CircleCheck }],
  ['wont_do', { label: 'Won’t do', icon: CircleSlash }],
]);

/** A file can hold any word as its status. */
export const statusLabel = (status: string) => STATUSES.get(status)?.label ?? `Unknown status “${status}”`;

export function StatusIcon({ status }: { status: string }) {
  const Icon = STATUSES.get(status)?.icon ?? CircleHelp;
  const label = statusLabel(status);
  return (
    <span className="task-status" data-status={status} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}

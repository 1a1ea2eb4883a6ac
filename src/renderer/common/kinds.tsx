import {
  Bookmark,
  CircleDashed,
  FlaskConical,
  ListTodo,
  type LucideIcon,
  MessageCircleQuestionMark,
  UserRound,
} from 'lucide-react';
import type { ItemKind } from '../../shared/items.ts';

export const KINDS: Record<ItemKind, { label: string; icon: LucideIcon }> = {
  question: { label: 'Question', icon: MessageCircleQuestionMark },
  request: { label: 'Request', icon: UserRound },
  leftover: { label: 'Leftover', icon: CircleDashed },
  claim: { label: 'Claim', icon: FlaskConical },
  rule: { label: 'Rule', icon: Bookmark },
  task: { label: 'Task', icon: ListTodo },
};

export function KindIcon({ kind }: { kind: ItemKind }) {
  const { label, icon: Icon } = KINDS[kind];
  return (
    <span className="kind" data-kind={kind} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}

import type { TaskForm } from '../../../shared/task-operations.ts';

export type Field = keyof TaskForm;

/** The fields that the person has touched, and what each held when they began. */
export interface Draft {
  typed: Partial<Record<Field, string>>;
  seen: Partial<TaskForm>;
}

export const BLANK: TaskForm = { title: '', description: '', approach: '', criteria: [], files: [], deps: [] };

/** A list is typed one entry to a line. */
export const textOf = (value: string | string[] = '') => (typeof value === 'string' ? value : value.join('\n'));

export const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

const fieldsOf = ({ typed }: Draft) => Object.keys(typed) as Field[];

/** Only what differs from what the person saw. */
export function changesIn(draft: Draft): Partial<TaskForm> {
  const { typed, seen } = draft;
  const changed = fieldsOf(draft).filter((field) => typed[field] !== textOf(seen[field]));
  return Object.fromEntries(changed.map((field) => [field, storedAs(field, typed[field] ?? '')]));
}

const storedAs = (field: Field, text: string) => (Array.isArray(BLANK[field]) ? linesOf(text) : text.trim());

/** The fields that the person changed while the file got another value for them. */
export function clashesIn(draft: Draft, file: TaskForm): Field[] {
  const changes = changesIn(draft);
  const isInFile = (value: string | string[] | undefined, field: Field) => textOf(value) === textOf(file[field]);
  return fieldsOf(draft).filter(
    (field) => field in changes && !isInFile(draft.seen[field], field) && !isInFile(changes[field], field),
  );
}

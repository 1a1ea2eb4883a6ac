import { z } from 'zod';
import { TaskFields } from './tasks.ts';

const DETAILS = ['description', 'approach', 'criteria', 'files', 'deps'];

/** What each command needs, and what else it takes. */
const COMMANDS = {
  init: {},
  add: { needs: ['title'], takes: ['parent', ...DETAILS] },
  update: { needs: ['id'], takes: ['title', 'status', ...DETAILS] },
  remove: { needs: ['id'] },
  restore: { takes: ['token'] },
  list: { takes: ['status'] },
  show: { needs: ['id'] },
  next: {},
  start: { needs: ['id'] },
  done: { takes: ['id'] },
  block: { needs: ['id'], takes: ['reason'] },
  unblock: { needs: ['id'] },
  note: { needs: ['id', 'text'] },
  notes: {},
  move: { needs: ['id'], takes: ['parent'] },
  render: {},
};
type Command = keyof typeof COMMANDS;
const usages: Record<Command, { needs?: string[]; takes?: string[] }> = COMMANDS;

const usage = Object.entries(usages)
  .map(([name, { needs = [], takes = [] }]) => `${name}(${[...needs, ...takes.map((key) => `${key}?`)].join(', ')})`)
  .join(' ');

/** One flat object, since model APIs refuse a union at the top of a tool's schema. */
export const TaskCommand = z
  .strictObject({
    command: z.enum(Object.keys(COMMANDS) as Command[]).describe(usage),
    id: z.string().describe("The task's path from the root, such as 01-auth/02-session").optional(),
    parent: z.string().describe("The parent's id. Without it, the top level").optional(),
    ...TaskFields.shape,
    text: z.string().trim().min(1).optional(),
    reason: z.string().optional(),
    token: z.string().describe('From a removal. Without it, the last removal').optional(),
  })
  .superRefine(({ command, ...given }, context) => {
    const { needs = [], takes = [] } = usages[command];
    for (const key of needs) if (!(key in given)) context.addIssue(`${command} needs "${key}"`);
    for (const key of Object.keys(given)) {
      if (![...needs, ...takes].includes(key)) context.addIssue(`${command} does not take "${key}"`);
    }
  });

/** Each command has only its own of these. */
export type TaskArguments = z.infer<typeof TaskCommand> & { id: string; title: string; text: string };

import { z } from 'zod';

/** `general` is a bundle of checks, such as `make ci` or a CI run. */
export const CheckKind = z.enum(['test', 'build', 'lint', 'types', 'general']);
export type CheckKind = z.infer<typeof CheckKind>;

/** The run that a statement about a check rests on. */
export const Receipt = z.object({
  command: z.string(),
  /** `unknown` where neither the exit code nor the output shows it. */
  result: z.enum(['passed', 'failed', 'unknown']),
  /** The line of its result, and when that came. */
  line: z.int(),
  at: z.number(),
  /** Counts of tests, where its output gave them. */
  passed: z.int().optional(),
  failed: z.int().optional(),
  /** It was narrowed to some files, packages or names. */
  subset: z.literal(true).optional(),
  /** A subagent ran it. `line` is then the nearest of the session's own. */
  bySubagent: z.literal(true).optional(),
  /** The first source file that was edited between the run and the statement. */
  editedSince: z.string().optional(),
});
export type Receipt = z.infer<typeof Receipt>;

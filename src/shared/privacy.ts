import { z } from 'zod';

const Id = z.string().min(1);
const Nothing = z.object({});

const Exclusion = z.object({
  folder: z.string(),
  exists: z.boolean(),
  /** Sessions from it that were stored before it was excluded. */
  stored: z.int(),
});
export type Exclusion = z.infer<typeof Exclusion>;

/** `id` is a session's id or a prefix of it, or the path of a project or a folder. */
const Forgettable = z.object({ kind: z.enum(['session', 'project', 'folder']), id: Id });
export type Forgettable = z.infer<typeof Forgettable>;

const Forgetting = z.object({
  sessions: z.array(z.string()),
  /** Stores that a repair set aside. They go whole. */
  damagedCopies: z.array(z.string()),
});
export type Forgetting = z.infer<typeof Forgetting>;

const Exported = z.object({ path: z.string(), sessions: z.int() });
const Draft = z.object({ session: Id, format: Id });

export const privacyOperations = {
  'folders.excluded': { input: Nothing, output: z.array(Exclusion) },
  'folders.exclude': { input: z.object({ folder: Id }), output: Exclusion },
  'folders.include': { input: z.object({ folder: Id }), output: z.void() },
  /** What `data.forget` would remove. */
  'data.forgetting': { input: Forgettable, output: Forgetting },
  'data.forget': { input: Forgettable, output: Forgetting },
  /** No page can call it. */
  'data.export': { input: z.object({ path: Id }), output: Exported },
  'data.erase': { input: Nothing, output: z.void() },
  /** An edited handoff, as JSON. A page's own storage could not be made to forget it. */
  'drafts.get': { input: Draft, output: z.string().nullable() },
  'drafts.keep': { input: Draft.extend({ draft: z.string().nullable() }), output: z.void() },
} as const;

/** Each asks for its path with the system's dialog, and gives null if that is cancelled. */
export const privacyDialogs = {
  'folders.chooseExcluded': { input: Nothing, output: Exclusion.nullable() },
  'data.chooseExport': { input: Nothing, output: Exported.nullable() },
} as const;

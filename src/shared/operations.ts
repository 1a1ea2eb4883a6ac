import { z } from 'zod';
import { captureOperations } from './capture.ts';
import { compactionOperations, PutBack } from './compactions.ts';
import { HandoffText, handoffOperations } from './handoff-operations.ts';
import { Health, Progress } from './health.ts';
import { installationOperations } from './installation.ts';
import { Edit, Item, ItemKind, ItemStatus, Priority, Undo } from './items.ts';
import { modelKeyOperations, modelOperations } from './models.ts';
import { Answer, pluginOperations } from './plugin.ts';
import { privacyDialogs, privacyOperations } from './privacy.ts';
import { searchOperations } from './search.ts';
import { ConversationPage, Project, Session, SessionCard } from './sessions.ts';
import { Settings } from './settings.ts';
import { taskReads, taskWrites } from './task-operations.ts';

const Id = z.string().min(1);
const Nothing = z.object({});
const Limit = z.int().min(1).optional();
const Decided = z.object({ items: z.array(Item), undo: Undo });

/**
 * `recent` is what the tray counts, `older` the other open items, `maybe` the doubtful ones,
 * `open` is recent and older together, and `decided` what the person completed or dismissed.
 */
const Shelf = z.enum(['recent', 'older', 'maybe', 'open', 'decided']);
export type Shelf = z.infer<typeof Shelf>;

const Overview = z.object({
  /** Open items within the popover's reach. */
  count: z.int(),
  older: z.int(),
  /** How many sessions wait on the person. */
  waiting: z.int(),
  /** Those sessions, then the latest, up to the limit. Without one, they hold all `count` items. */
  cards: z.array(SessionCard),
  /** All indexed sessions; none means a machine with no history. */
  sessions: z.int(),
  /** How many different agents those sessions are of. */
  agents: z.int(),
  /** Files and folders that could not be read. */
  skipped: z.int(),
  /** Set while history is being read. */
  progress: Progress.nullable(),
});
export type Overview = z.infer<typeof Overview>;

/** What the core does, for every door. */
export const operations = {
  overview: { input: z.object({ limit: Limit }), output: Overview },
  'items.list': {
    input: z.object({ shelf: Shelf, project: Id.optional(), kinds: z.array(ItemKind).optional(), limit: Limit }),
    output: z.object({
      /** Sessions by latest activity; within one, highest priority first. */
      items: z.array(Item),
      /** The sessions that those items belong to. */
      sessions: z.array(Session),
      /** The size of every shelf, under the same project and kinds. */
      counts: z.record(Shelf, z.int()),
      /** How many of each kind the shelf holds, before any filter by kind. */
      kindCounts: z.partialRecord(ItemKind, z.int()),
    }),
  },
  'items.evidence': {
    input: z.object({ id: Id }),
    output: z.object({ item: Item, session: Session.nullable(), conversation: ConversationPage }),
  },
  'items.decide': { input: z.object({ ids: z.array(Id).min(1), status: ItemStatus }), output: Decided },
  'items.restore': { input: z.object({ undo: Undo }), output: Decided },
  'items.prioritise': { input: z.object({ id: Id, priority: Priority }), output: Item },
  'items.edit': { input: Edit.extend({ id: Id }), output: Decided },
  ...captureOperations,
  ...compactionOperations,
  ...pluginOperations,
  ...handoffOperations,
  ...searchOperations,
  ...privacyOperations,
  'questions.clear': { input: z.object({ session: Id }), output: Decided },
  'sessions.list': {
    input: z.object({ project: Id.optional(), limit: Limit }),
    output: z.object({ sessions: z.array(Session), total: z.int() }),
  },
  'sessions.card': { input: z.object({ session: Id }), output: SessionCard },
  'sessions.conversation': {
    /** Up to `count` messages from index `from`; without it, the last ones. */
    input: z.object({ session: Id, from: z.int().min(0).optional(), count: z.int().min(1).max(200) }),
    output: ConversationPage,
  },
  'projects.list': { input: Nothing, output: z.array(Project) },
  'settings.get': { input: Nothing, output: Settings },
  'settings.update': { input: Settings.omit({ claudeCommand: true }).partial(), output: Settings },
  health: { input: Nothing, output: Health },
  ...modelOperations,
  ...taskReads,
  ...taskWrites,
} as const;

export const Route = z.object({
  view: z.enum(['inbox', 'sessions', 'compactions', 'tasks', 'handoff', 'search', 'settings']),
  shelf: Shelf.optional(),
  item: Id.optional(),
  session: Id.optional(),
  project: Id.optional(),
  task: Id.optional(),
  /** An export of the session's handoff met someone's text, so the window is to ask. */
  exporting: z.boolean().optional(),
});
export type Route = z.infer<typeof Route>;

/** What only the desktop app can do. Pages name ids here, never paths or commands. */
export const desktopOperations = {
  'app.status': {
    input: Nothing,
    output: z.object({
      version: z.string(),
      platform: z.string(),
      /** Sample sessions are showing in place of real ones. */
      sample: z.boolean(),
      /** False when the system refused the global shortcut. */
      shortcutWorks: z.boolean(),
      /** Where the window was last asked to go. */
      route: Route,
    }),
  },
  'app.showSample': { input: z.object({ sample: z.boolean() }), output: z.void() },
  ...modelKeyOperations,
  ...privacyDialogs,
  ...installationOperations,
  'app.quit': { input: Nothing, output: z.void() },
  'window.open': { input: Route, output: z.void() },
  'popover.hide': { input: Nothing, output: z.void() },
  'sessions.copyResume': { input: z.object({ session: Id }), output: z.void() },
  'answers.copy': { input: Answer, output: z.void() },
  'compactions.copyPutBack': { input: PutBack, output: z.void() },
  'handoffs.copy': { input: HandoffText, output: z.void() },
  'sessions.showFolder': { input: z.object({ session: Id }), output: z.void() },
  /** Asks for a folder with the system's dialog and adds it to `sourceFolders`. */
  'sources.add': { input: Nothing, output: z.void() },
} as const;

type Table = typeof operations & typeof desktopOperations;
export type CoreOperation = keyof typeof operations;
export type DesktopOperation = keyof typeof desktopOperations;
export type Operation = keyof Table;
export type Input<Name extends Operation> = z.infer<Table[Name]['input']>;
export type Output<Name extends Operation> = z.infer<Table[Name]['output']>;
export type Handlers<Names extends Operation> = {
  [Name in Names]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>;
};

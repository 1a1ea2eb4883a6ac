import { existsSync, globSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { Priority } from '../../../shared/items.ts';
import { isTooDeep, scalarText, TOO_DEEP } from '../nesting.ts';
import { readText } from '../read-text.ts';
import { labelled } from './done-means.ts';
import { type Entry, statusNamed } from './entries.ts';

const Text = z.string().trim().min(1).optional().catch(undefined);

const HarnessRecord = z.looseObject({
  sessionId: Text,
  creatorSessionId: Text,
  creatorCwd: Text,
  repo: Text,
  updatedAt: Text,
  incompleteItems: z.array(z.unknown()),
});
export type HarnessRecord = z.infer<typeof HarnessRecord>;

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** Where alignment-harness keeps its records, by its own order of places. */
export function harnessFolder(env: NodeJS.ProcessEnv): string {
  const plugins = join(env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'plugins', 'data');
  const installed = globSync('alignment-harness*', { cwd: plugins })
    .map((name) => join(plugins, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  const folder = [env.CLAUDE_PLUGIN_DATA, env.ALIGNMENT_HARNESS_DATA, ...installed].find(
    (data) => data && isFolder(join(data, 'records', 'compactions')),
  );
  if (!folder) throw new Error(`No alignment-harness records were found in ${plugins}. Name their folder.`);
  return folder;
}

/** `given` is the data folder, its `records`, the `compactions` in that, or one file. */
export function recordFiles(given: string): string[] {
  const path = resolve(given);
  if (!existsSync(path)) throw new Error(`There is no folder at ${path}.`);
  const folder = [join(path, 'records', 'compactions'), join(path, 'compactions'), path].find(isFolder);
  if (!folder) return [path];
  const names = readdirSync(folder).filter((name) => /^[^.].*\.(?:json|md)$/i.test(name));
  if (names.length === 0) throw new Error(`There are no records in ${folder}.`);
  return names.sort().map((name) => join(folder, name));
}

export function readHarnessRecord(path: string): HarnessRecord {
  if (/\.md$/i.test(path)) throw new Error('a Markdown record has no fixed layout');
  const value = JSON5.parse(readText(path));
  if (isTooDeep(value)) throw new Error(TOO_DEEP);
  const { data } = HarnessRecord.safeParse(value?.title ? { incompleteItems: [], ...value } : value);
  if (!data) throw new Error('it has no list of "incompleteItems"');
  return data;
}

const LABELS = /^(Intent|Evidence|What is missing|What's missing|Risks|Risk Abatement|Done means):/m;

/** An entry of either dialect. Undefined if it has no words. */
export function readEntry(value: unknown) {
  const given = (typeof value === 'string' ? { text: value } : Object(value)) as Entry;
  const title = (Text.parse(given.title) ?? Text.parse(given.text))?.replace(/\s+/g, ' ');
  if (!title) return undefined;
  const [opening = '', ...labelledParts] = (Text.parse(given.content) ?? '').split(LABELS);
  const part = (label: string) =>
    labelledParts.includes(label) ? Text.parse(labelledParts[labelledParts.indexOf(label) + 1]) : undefined;
  const said = /^(?:They|Admin) said:\s*["“](.*)["”]$/s.exec(opening.trim())?.[1];
  const doneMeans = Text.parse(given.doneMeans) ?? part('Done means');
  const isOfCommands = given.looseEndsId === undefined && given.title === undefined;
  return {
    entry: { ...given, title, ...(isOfCommands && { dialect: 'commands' }) } as Entry,
    title,
    quote: said ?? Text.parse(given.adminQuote) ?? Text.parse(given.verbatimUserQuote) ?? '',
    status: statusNamed(given.status ?? 'open'),
    priority: Priority.safeParse(Number(scalarText(given.priority))).data,
    intent: {
      doneMeans: doneMeans && labelled(doneMeans),
      intent: part('Intent') ?? (said || given.looseEndsId ? undefined : Text.parse(opening)),
      intentStatement: Text.parse(given.intentStatement),
      evidence: part('Evidence'),
      whatsMissing: part('What is missing') ?? part("What's missing"),
      reasoning: Text.parse(given.reasoning),
      risks: part('Risks'),
      riskAbatement: part('Risk Abatement'),
    },
  };
}

import type { IndexReport } from '../../shared/health.ts';
import type { Item } from '../../shared/items.ts';
import { isByModel } from '../../shared/model-wording.ts';
import type { Session } from '../../shared/sessions.ts';
import { agoOf, countOf, STATES } from '../../shared/wording.ts';
import { bold, dim, inert } from './output.ts';

/** Long enough to be unique in any store that a person has. */
const SHORT_ID = 8;
const KIND_WIDTH = 8;
const TITLE_COLUMN = SHORT_ID + KIND_WIDTH + 6;

export function itemLine(item: Item): string {
  const notes = [
    item.status !== 'pending' && item.status,
    item.maybe && 'maybe',
    !item.open && 'closed',
    isByModel(item) && 'written by a model',
  ].filter(Boolean);
  const aside = notes.length > 0 ? ` ${dim(`(${notes.join(', ')})`)}` : '';
  return `  ${dim(item.id.slice(0, SHORT_ID))}  ${item.kind.padEnd(KIND_WIDTH)}  ${inert(item.title)}${aside}`;
}

/** The same, with its lead-up under its title. */
export const itemLines = (item: Item): string[] => [
  itemLine(item),
  ...(item.leadUp ? [' '.repeat(TITLE_COLUMN) + dim(item.leadUp)] : []),
];

export function sessionLine(session: Session): string {
  const { projectName, title, branch, lastActiveAt, id } = session;
  // An id that starts with the time (UUID version 7) shares its first digits with those of the same minute.
  const shortId = id.slice(0, /^[\da-f]{8}-[\da-f]{4}-7/.test(id) ? 13 : SHORT_ID);
  const facts = [session.agent, branch, STATES[session.state].toLowerCase(), agoOf(lastActiveAt, Date.now()), shortId];
  return `${bold(`${projectName}: ${title}`)}  ${dim(facts.filter(Boolean).join(' · '))}`;
}

export function troubleLines({ skipped, badLines }: IndexReport): string[] {
  return [
    ...skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}.`),
    ...badLines.map(
      ({ path, count, firstLine }) => `Skipped ${countOf(count, 'line')} of ${path}, first line ${firstLine}.`,
    ),
  ].map(inert);
}

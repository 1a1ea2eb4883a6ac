import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';

/** The start of a day, in the person's time zone. */
function parseDay(text: string): number {
  // `Date` would read February 30 as a day of March.
  if (new Date(text).toJSON()?.slice(0, 10) !== text) throw new InvalidArgumentError('It must be a date: YYYY-MM-DD.');
  return Date.parse(`${text}T00:00`);
}

function parseLimit(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

export const SEARCH_OPTIONS = [
  new Option('--project <dir>', "only in this folder's project").argParser((folder) => resolve(folder)),
  new Option('--speaker <who>', "only your words, or only the agent's").choices(['person', 'agent']),
  new Option('--since <date>', 'said on this day or later (YYYY-MM-DD)').argParser(parseDay),
  new Option('--before <date>', 'said before this day').argParser(parseDay),
  new Option('--limit <n>', 'how many hits (default: 20)').argParser(parseLimit),
];

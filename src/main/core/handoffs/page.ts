import { indentOf, linesOf, withoutBullet } from './block.ts';

export const SECTIONS = [
  'Decisions made',
  'Edge cases already caught',
  'File map',
  'Verified vs assumed',
  'Open threads',
  'Safe to drop',
] as const;
type Section = (typeof SECTIONS)[number];

interface Page {
  title: string;
  /** What stands before the first section. */
  preamble: string[];
  /** Each section's entries, a wrapped one joined up again. */
  sections: Map<Section, string[]>;
}

const lettersOf = (text: string) =>
  text
    .toLowerCase()
    .replace('versus', 'vs')
    .replace(/[^a-z]/g, '');
const BY_LETTERS = new Map(SECTIONS.map((section) => [lettersOf(section), section]));

/** The lines of Markdown as an editor or a chat may have left them, in the formats' own plain spelling. */
export function plainLines(text: string): string[] {
  return linesOf(text).map((raw) => {
    const line = raw
      .replace(/^ {0,3}(?:> ?)+/, '')
      .replace(/[\u00a0\u202f\u3000]/g, ' ')
      .replace(/[\u200b\ufeff]|(?<![/*])\*\*(?![/*])|\\(?=[[\]])/g, '');
    const words = withoutBullet(line.trim());
    return words === line.trim() ? line : `${' '.repeat(indentOf(line))}- ${words.replace(/^\[ \] /, '')}`;
  });
}

/** Reads `HANDOFF.md`. A section is known by its words, whatever marks it as a heading. */
export function parsePage(text: string): Page {
  const page: Page = { title: '', preamble: [], sections: new Map() };
  let entries = page.preamble;
  let canWrap = false;
  for (const raw of plainLines(text)) {
    const line = raw.trim();
    const isBullet = line.startsWith('- ');
    const section: Section | undefined = isBullet && canWrap ? undefined : BY_LETTERS.get(lettersOf(line));
    const title = /^#{0,6} ?handoff ?[:—–-](.*)/i.exec(line)?.[1];
    const isEntry: boolean =
      !section && /[\p{L}\d]/u.test(line) && !/^(?:#{1,6} |```|~~~|\[compact-handoff\]$)/.test(line);
    if (section) {
      entries = [];
      page.sections.set(section, entries);
    } else if (title && !page.title) page.title = title.replace(/ #+$/, '').trim();
    else if (/^(?:#{1,2} |\[compact-handoff\]$)/.test(line) && page.sections.size > 0) entries = [];
    else if (isEntry && canWrap && !isBullet) entries.push(`${entries.pop()} ${line}`);
    else if (isEntry) entries.push(withoutBullet(line));
    canWrap = isEntry && (isBullet || canWrap);
  }
  return page;
}

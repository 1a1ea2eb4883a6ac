import { quoted } from '../../findings/digest/note.ts';
import { dayOf, type Line, oneLine } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';
import { sectionsOf } from './sections.ts';
import { stampOf } from './stamp.ts';

const MOST_LINES = 40;
/** The title and the stamp. */
const HEAD_LINES = 2;
const MOST_RULE_LINES = 12;

/** Rules are never cut or shortened, so where there are very many, several share a line. */
function ruleLines({ rules }: Material): Line[] {
  const perLine = Math.ceil(rules.length / MOST_RULE_LINES);
  return [...Map.groupBy(rules, (_, nth) => Math.floor(nth / perLine)).values()].map((group) => ({
    text: `${group.map(({ quote }) => `“${quote}”`).join('; ')} — the user's standing rule${group.length > 1 ? 's' : ''}`,
    evidence: group[0] && evidenceOf(group[0]),
  }));
}

/** A title can be as old as the first prompt, so the latest request stands under it. */
function requestLines({ session, digest: { opening, goal }, at }: Material): Line[] {
  if (!goal || goal.text === session.title) return [];
  const label = goal.line === opening?.line ? 'Request' : 'Latest request';
  return [{ text: `${label} (${dayOf(goal.at)}): ${quoted(goal.text, 320)}`, evidence: at(goal) }];
}

export function pageOf(material: Material): { lines: Line[]; cut: number } {
  const { session, digest, at } = material;
  const request = requestLines(material);
  const rules = ruleLines(material);
  const sections = sectionsOf(material);
  const ranked = sections.map(({ entries }) => entries.toSorted((a, b) => b.priority - a.priority));
  // Each section has a blank line, its heading, and its best entry or the words that it has none.
  const fixed =
    HEAD_LINES + request.length + rules.length + 3 * sections.length - Number(rules.length > 0 && !ranked[0]?.length);
  const others = ranked.flatMap((entries) => entries.slice(1)).sort((a, b) => b.priority - a.priority);
  const dropped = new Set(others.slice(MOST_LINES - fixed));
  const cut = sections.reduce((sum, { over = 0 }) => sum + over, dropped.size);
  const notice =
    cut > 0 ? ` Left out for want of room: ${cut} ${cut === 1 ? 'entry' : 'entries'} of lower priority.` : '';
  const head = [
    {
      text: `# Handoff: ${oneLine(session.title) || 'Untitled session'}`,
      evidence: digest.opening && at(digest.opening),
    },
    { text: stampOf(material) + notice },
    ...request,
  ];

  const body = sections.flatMap(({ heading, entries, empty }, nth): Line[] => {
    const kept = [...(nth === 0 ? rules : []), ...entries.filter((entry) => !dropped.has(entry))];
    const bullets = (kept.length > 0 ? kept : [{ text: empty }]).map((line) => ({ ...line, text: `- ${line.text}` }));
    return [{ text: '' }, { text: `## ${heading}` }, ...bullets];
  });
  return { lines: [...head, ...body], cut };
}

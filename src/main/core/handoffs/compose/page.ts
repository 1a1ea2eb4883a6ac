import { quoted } from '../../findings/digest/note.ts';
import type { Entry, Line } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';
import { sectionsOf } from './sections.ts';
import { stampOf } from './stamp.ts';

const MOST_LINES = 40;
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
function headOf(material: Material): Line[] {
  const { session, digest, at } = material;
  const { opening, goal } = digest;
  const label = goal?.line === opening?.line ? 'Request' : 'Latest request';
  return [
    { text: `# Handoff: ${session.title}`, evidence: opening && at(opening) },
    ...(goal && goal.text !== session.title
      ? [{ text: `${label}: ${quoted(goal.text, 320)}`, evidence: at(goal) }]
      : []),
    { text: stampOf(material) },
  ];
}

export function pageOf(material: Material): { lines: Line[]; cut: number } {
  const head = headOf(material);
  const rules = ruleLines(material);
  const sections = sectionsOf(material);
  const ranked = sections.map(({ entries }) => entries.toSorted((a, b) => b.priority - a.priority));
  // Each section has a blank line, its heading, and its best entry or the words that it has none.
  const fixed = head.length + rules.length + 3 * sections.length - Number(rules.length > 0 && !ranked[0]?.length);
  const others = ranked.flatMap((entries) => entries.slice(1)).sort((a, b) => b.priority - a.priority);
  const room = MOST_LINES - fixed;
  const cut = new Set<Entry>(others.length > room ? others.slice(room - 1) : []);
  if (cut.size > 0) head.push({ text: `${cut.size} entries of lower priority were left out.` });

  const body = sections.flatMap(({ heading, entries, empty }, nth): Line[] => {
    const kept = [...(nth === 0 ? rules : []), ...entries.filter((entry) => !cut.has(entry))];
    const bullets = (kept.length > 0 ? kept : [{ text: empty }]).map((line) => ({ ...line, text: `- ${line.text}` }));
    return [{ text: '' }, { text: `## ${heading}` }, ...bullets];
  });
  return { lines: [...head, ...body], cut: cut.size };
}

import type { SummaryParts } from '../agent.ts';

/** The client asks for no fixed sections, so any Markdown heading, bold line or short label starts one. */
const HEADING = /^(?:#{1,6} (.{1,80})|\*\*([^*\n]{1,80})\*\*:?|([A-Z][^:\n]{1,40}):)[ \t\r]{0,8}$/gm;

export function readSummary(body: string): SummaryParts {
  const headings = [...body.matchAll(HEADING)];
  const sections = (name: RegExp) =>
    headings
      .flatMap(({ 0: line, index }, at) =>
        name.test(line) ? body.slice(index + line.length, headings[at + 1]?.index) : [],
      )
      .join('\n');
  return {
    body,
    pending: sections(/^(?!.*next step).*\b(?:remain|pending|outstanding|to ?do\b)/i),
    nextStep: sections(/next step/i),
    personsMessages: '',
  };
}

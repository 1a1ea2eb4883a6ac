import type { SummaryParts } from '../agent.ts';

const SECTIONS =
  'primary request and intent|key technical concepts|files and code sections|errors and fixes|problem solving|all user messages|pending tasks|current work|(?:optional )?next steps?|work completed|context for continuing work';
/** "7. Pending Tasks:", in bold or as a heading, with a remark in brackets or with its content on the same line. */
const HEADING = new RegExp(
  String.raw`^[#* ]{0,8}(?:\d{1,2}\. )?\*{0,2}(${SECTIONS})(?: \([^()\n]{1,60}\))?\*{0,2}(?::\*{0,2}|[ \t\r]{0,8}$)`,
  'gim',
);
const OPENING = /^(?:Summary:|<summary>)/m;
const CLOSING =
  /^(?:<\/summary>|If you need specific details from before|(?:Please c|C)ontinue the conversation from where|The messages after this summary)/m;
/** The client puts these words before a plan that it carries over, and summaries list them as the person's. */
const CARRIED_PLAN = /^.{0,12}Implement the following plan.*/gm;

export function readSummary(text: string): SummaryParts {
  const opening = OPENING.exec(text);
  const rest = opening ? text.slice(opening.index + opening[0].length) : text;
  const body = rest.slice(0, CLOSING.exec(rest)?.index).trim();
  const headings = [...body.matchAll(HEADING)];
  // The notes that some summaries open with can use the same headings, so the last one counts.
  const section = (name: RegExp) => {
    const at = headings.findLastIndex((heading) => name.test(heading[1] ?? ''));
    const heading = headings[at];
    return heading ? body.slice(heading.index + heading[0].length, headings[at + 1]?.index) : '';
  };
  return {
    body,
    pending: section(/pending/i),
    nextStep: section(/next step/i),
    personsMessages: section(/user messages/i).replace(CARRIED_PLAN, ''),
  };
}

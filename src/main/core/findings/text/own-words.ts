import { PASTE_END, PASTE_START, type PersonEvent } from '../../transcripts/events.ts';
import { type Block, blocksOf, isProse } from './blocks.ts';
import { type Sentence, sentencesOf } from './sentences.ts';

/** A sentence that the person wrote, with the paragraph or list item that holds it. */
export interface OwnSentence extends Sentence {
  block: Block;
}

/** People write before and after what they paste, so the middle of a longer stretch is not read. */
const OPENING = 6000;
const ENDING = 2000;
const MOST_PASTES = 20;
/** A line that is shorter than this was ended on purpose, not wrapped. */
const LINE_END = /(?<=^.{0,64}[^,\n])\n/m;
const EMPTY_LINE = /\n[ \t\r]*\n/;
const SHELL_PROMPT = /^[$%❯➜] /;
const TAGGED = /^<([a-z][\w-]{1,40})[^<>\n]{0,200}>/gim;

const MACHINE_LINE = new RegExp(
  [
    // Prompts, and the glyphs of terminals and test runners.
    String.raw`^(?:[$%] |[❯➜⏺●⎿✓✔✗✘×⨯⚠\u2500-\u257f]|PS [A-Z]:|\S{1,40}@\S{1,60}[:$ ])`,
    // Logs, stack traces and diagnostics.
    String.raw`^\[?(?:\d{4}[-/]\d\d|\d\d:\d\d:\d\d)|^\[(?!Image)[\w :./-]{1,40}\][ :]|^at \S.{0,200}:\d|^File "|^Traceback`,
    String.raw`^(?:[A-Z][a-z]{2},? ){1,2} ?\d\d?,? (?:\w{3,4},? ){0,2}\d\d?:\d\d|^\d\d?:\d\d(?::\d\d)? ?[AP]M {2}|^\d\d?/\d\d?/\d{2,4},? \d\d?:|^[IWEF]\d{4} \d\d:`,
    String.raw`^(?:GET|POST|PUT|PATCH|DELETE) (?:/|http)|^Uncaught |^\S{1,80}\.\w{1,4}:\d{1,6} [A-Z[]|^[\w-]{1,40} {1,20}\| |^--- FAIL`,
    String.raw`^(?:npm )?(?:[A-Z]\w{0,40}(?:Error|Exception|Warning)|ERROR|ERR|WARN(?:ING)?|INFO|DEBUG|FAIL(?:ED)?|PASS|FATAL)\b`,
    String.raw`^(?:[Ee]rror|[Ww]arning|fatal|hint|panic|remote)(?:\[\w{1,10}\]| TS\d{1,5})?: |^\S{1,200}\.\w{1,5}[:(]\d{1,6}[:,]`,
    // Code, data and diffs.
    String.raw`^(?://|/\*|\*/|#!|@@|\+\+\+|[{}\]]|</?\w[^>]{0,200}>|"[^"]{1,80}":|\d{1,5} {0,4}[|│+-] |[\w.]{1,60} ?:?= ?\S)`,
    String.raw`^(?:import|export|const|let|var|def|func|fn|function|return|class|from) .{0,200}[=({;'"]|(?:[{}]|[)\]'"\d][;])$|\S {3,}\S.{0,200} {3}\S`,
  ].join('|'),
);

/** The stretches of a message that were typed, as ranges. */
function typedRanges(text: string): [number, number][] {
  const ranges: [number, number][] = [];
  for (let from = 0; ranges.length < MOST_PASTES; ) {
    const paste = text.indexOf(PASTE_START, from);
    const to = paste === -1 ? text.length : paste;
    const ending = to - from > OPENING + ENDING ? text.indexOf('\n', to - ENDING) : undefined;
    ranges.push([from, ending === undefined ? to : from + OPENING]);
    // An odd number of fences before the ending means that it starts inside code.
    if (ending && ending > 0 && ending < to && text.slice(from, ending).split('\n```').length % 2 === 1)
      ranges.push([ending, to]);
    const pasteEnd = paste === -1 ? -1 : text.indexOf(PASTE_END, paste);
    if (pasteEnd === -1) break;
    from = pasteEnd + PASTE_END.length;
  }
  return ranges;
}

/** The text at the same length, with blanks for what stands between a tag that opens a line and its closing tag. */
function withoutTagged(text: string): string {
  let own = text;
  for (const { 1: name, index } of [...text.matchAll(TAGGED)].slice(0, MOST_PASTES)) {
    const closing = own.indexOf(`</${name}>`, index);
    const end = closing + `</${name}>`.length;
    if (closing !== -1) own = own.slice(0, index) + '\n'.repeat(end - index) + own.slice(end);
  }
  return own;
}

function linesOf(block: Block): Block[] {
  let start = block.start;
  return block.text.split(LINE_END).map((text, at) => {
    const line: Block = { ...block, ...(at > 0 && { kind: 'paragraph', ordinal: undefined }), text, start };
    start += text.length + 1;
    return { ...line, end: start - 1 };
  });
}

/**
 * Passes the lines that no program wrote. Output runs from a shell prompt to the next empty line. Once there has been
 * some, a line that runs straight on into more is output too.
 */
function outsideOutput(message: string): (line: Block, at: number, lines: Block[]) => boolean {
  const isOutput = (line: Block) => MACHINE_LINE.test(line.text.trimStart());
  const runsOn = (above?: Block, line?: Block) =>
    !!above && !!line && !EMPTY_LINE.test(message.slice(above.end, line.start));
  let [hasBegun, isUnderPrompt] = [false, false];
  return (line, at, lines) => {
    isUnderPrompt = SHELL_PROMPT.test(line.text) || (isUnderPrompt && runsOn(lines[at - 1], line));
    if (isOutput(line)) {
      hasBegun = true;
      return false;
    }
    const next = lines[at + 1];
    const isAmidOutput = isUnderPrompt || (hasBegun && !!next && runsOn(line, next) && isOutput(next));
    return !isAmidOutput || /[:?]$/.test(line.text);
  };
}

/**
 * The sentences of a message that are the person's own: not pasted, quoted, code, a table or a log. Offsets are into
 * the whole message. Prose that was pasted without the client marking it cannot be told from typing.
 */
export function ownSentences(message: string): OwnSentence[] {
  return typedRanges(message).flatMap(([from, to]) =>
    blocksOf(withoutTagged(message.slice(from, to)))
      .filter((block) => isProse(block) && (block.kind === 'item' || block.indent < 4))
      .flatMap((block) => linesOf({ ...block, start: block.start + from }))
      .filter(outsideOutput(message))
      .flatMap((block) => sentencesOf(block).map((sentence) => ({ ...sentence, block })))
      .filter(({ own }) => /\p{L}/u.test(own)),
  );
}

let latest: { event: PersonEvent; sentences: readonly OwnSentence[] } | undefined;

/** The same for an event. The finders take each event in turn, so they share one reading of it. */
export function sentencesBy(event: PersonEvent): readonly OwnSentence[] {
  if (latest?.event !== event) latest = { event, sentences: ownSentences(event.text) };
  return latest.sentences;
}

/** A sentence in parts, cut wherever `joint` (a global pattern) matches outside code and quotations. */
export function clausesOf(sentence: OwnSentence, joint: RegExp): OwnSentence[] {
  // Most sentences have no joint, and `matchAll` copies its pattern each time.
  if (sentence.text.search(joint) === -1) return [sentence];
  const borrowed = [...sentence.text.matchAll(/`[^`]{1,500}`|"[^"]{1,400}"|“[^“”]{1,400}”|\([^()]{1,400}\)/g)];
  const joints = [...sentence.text.matchAll(joint)].filter(
    ({ index }) => !borrowed.some((span) => span.index < index && index < span.index + span[0].length),
  );
  if (joints.length === 0) return [sentence];
  const starts = [0, ...joints.map((found) => found.index + found[0].length)];
  return starts.flatMap((from, at) =>
    sentencesOf({ text: sentence.text.slice(from, joints[at]?.index).trimEnd(), start: sentence.start + from }).map(
      (clause) => ({ ...clause, block: sentence.block }),
    ),
  );
}

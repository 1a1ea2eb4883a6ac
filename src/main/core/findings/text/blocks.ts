/** A line of Markdown, or several that belong together. The range leaves out the marker of a heading or an item. */
export interface Block {
  kind: 'paragraph' | 'item' | 'heading' | 'quote' | 'table' | 'code' | 'rule';
  start: number;
  end: number;
  text: string;
  /** Columns before the marker. A list item belongs to the nearest block above it that has fewer. */
  indent: number;
  /** The number or letter of a list item or a heading, in lower case. */
  ordinal?: string;
}

const MARKER =
  /([ \t]*)(?:(```+(?![^`]*`)|~~~+)|(#{1,6} +)|(>)|(\|)|([-*_─━=]{2}[-*_─━=]+\s*$)|([-*+•] +(?:\[[ xX]\] +)?|・)|\(?(\d{1,2}|[a-hA-H])[.)] +)?/y;
const TITLE_ORDINAL = /^\**(?:Option |Question |Q)?\(?(\d{1,2}|[a-hA-H])(?:[.):*]| [—–-])(?![\w.])/;
const MAY_BE_MARKED = /^(?:[^A-Za-z]|.[.)])/;

/**
 * The structure of a message, with offsets, which Markdown parsers do not give. A line that the agent broke is a
 * block of its own, as a terminal shows it, unless it was broken in the middle of a sentence.
 */
export function blocksOf(markdown: string): readonly Block[] {
  // The finders take each message in turn, so they share one reading of it.
  if (latest?.markdown !== markdown) latest = { markdown, blocks: readBlocks(markdown) };
  return latest.blocks;
}

let latest: { markdown: string; blocks: Block[] } | undefined;

function readBlocks(markdown: string): Block[] {
  const blocks: Block[] = [];
  let fence: string | undefined;
  let lineStart = 0;

  for (const line of markdown.split('\n')) {
    const start = lineStart;
    lineStart += line.length + 1;
    const length = line.trimEnd().length;
    if (length === 0) continue;
    const end = start + length;
    const above = blocks.at(-1);

    if (fence && above) {
      Object.assign(above, { end, text: markdown.slice(above.start, end) });
      const trimmed = line.trim();
      if (trimmed.startsWith(fence) && /^[`~]+$/.test(trimmed)) fence = undefined;
      continue;
    }
    MARKER.lastIndex = 0;
    const [marker = '', space = '', opens, heading, quote, table, rule, bullet, number] =
      (MAY_BE_MARKED.test(line) && MARKER.exec(line)) || [];
    fence = opens;
    const text = line.slice(opens || table ? space.length : marker.length, length);
    const isTitled = heading || text.startsWith('**');
    const ordinal = (number ?? (isTitled ? TITLE_ORDINAL.exec(text)?.[1] : undefined))?.toLowerCase();
    const kind =
      (opens && 'code') ||
      (heading && 'heading') ||
      (quote && 'quote') ||
      (table && 'table') ||
      (rule && 'rule') ||
      (bullet || ordinal ? 'item' : 'paragraph');

    if (kind === 'paragraph' && above && isWrapped(above, start, text)) {
      Object.assign(above, { end, text: markdown.slice(above.start, end) });
    } else {
      blocks.push({ kind, start: end - text.length, end, text, indent: space.length, ordinal });
    }
  }
  return blocks;
}

function isWrapped(above: Block, lineStart: number, text: string): boolean {
  return isProse(above) && above.end === lineStart - 1 && /^[a-z]/.test(text) && /[a-z,]/.test(above.text.at(-1) ?? '');
}

/** The writer's own running words, as against code, quotations, tables and headings. */
export function isProse(block: Block): boolean {
  return block.kind === 'paragraph' || block.kind === 'item';
}

/** A heading, or a line that is all bold and serves as one. */
export function isTitle({ kind, text }: Block): boolean {
  return kind === 'heading' || /^\*\*[^*]+\*\*[:：]?$/.test(text);
}

/** The list that the block at `index` introduces, with all that is nested in it. */
export function listUnder(blocks: readonly Block[], index: number): Block[] {
  const [parent, first] = [blocks[index], blocks[index + 1]];
  if (!parent || first?.kind !== 'item') return [];
  const belongs = (block: Block) => {
    if (parent.kind !== 'item') return block.kind === 'item' || block.indent > parent.indent;
    // Bullets under a numbered line are often not indented.
    return block.indent > parent.indent || (block.kind === 'item' && !!parent.ordinal && !block.ordinal);
  };
  const list: Block[] = [];
  for (let at = index + 1, block = blocks[at]; block && belongs(block); block = blocks[++at]) list.push(block);
  return list;
}

import { Lexer, type Token } from 'marked';

const CODE_OR_BOLD = /`([^`]+)`|\*\*/g;
const OTHER_MARKUP = /[[*~<\\`]|\b_/;
const DECORATION = /(?![©®™↔-↪])\p{Extended_Pictographic}|[✓✗]|\ufe0f|\u200d/gu;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&nbsp;': ' ' };
const LONGEST = 1000;

function textOf(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(textOf).join('');
  return 'text' in token ? token.text : ' ';
}

/** A sentence or a line of Markdown as plain words on one line, without emoji. Only its opening is read. */
export function plainText(markdown: string): string {
  const opening = markdown.slice(0, LONGEST);
  // Most sentences hold only code and bold, and the parser takes twenty times as long over them.
  const text = OTHER_MARKUP.test(opening.replace(CODE_OR_BOLD, ''))
    ? Lexer.lexInline(opening.replace(CODE_OR_BOLD, (span, code) => (code ? span : '')))
        .map(textOf)
        .join('')
        .replace(/^[*_](?=\p{L}+ )|(?<=[.?!])[*_]$/gu, '')
    : opening.replace(CODE_OR_BOLD, '$1');
  return (/[\u2190-\u2bff\ud83c-\ud83e]/.test(text) ? text.replace(DECORATION, '') : text)
    .replace(/&\w{2,4};/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s{2,}|[\n\t]/g, ' ')
    .trim();
}

/** Paths as their last part, without a line number. */
export function withoutFolders(text: string): string {
  if (!/\/|:\d/.test(text)) return text;
  return text.replace(
    /(?<![^\s(])[\w.~@/[\]-]{0,200}?([\w.@-]{1,80}\.[a-z]{1,5})(?::\d+(?:[-–]\d+)?)?(?![\w/])/g,
    (path, name) => (/\.\w+\/[^/]*\.\w+$/.test(path) && !path.startsWith('.') ? path : name),
  );
}

export function capitalised(text: string): string {
  // An identifier or a file name keeps its case.
  return /^\p{Ll}+(?:[ ,?']|:(?!\/)|-(?:in|up|\p{Ll}+ed) |\/\p{Ll}+ |$)/u.test(text)
    ? text.charAt(0).toUpperCase() + text.slice(1)
    : text;
}

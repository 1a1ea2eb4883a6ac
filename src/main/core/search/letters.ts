/** What the index and a query must agree on: which characters are the same, and which make up a word. */

/** Stands where an accent was written as a character of its own. */
export const ACCENT = '\u0300';

/** In these scripts nothing shows where a word ends, so each character counts as one. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{scx=${script}}`)
  .join('');
/** A character class, for patterns with the `v` flag. U+FE0F follows an emoji. */
export const LETTER = `[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}\\ufe0f]]`;

/** Not ASCII, the marks that agents write most, or the large blocks of CJK, which have neither case nor accents. */
const FOLDABLE = /[^\0-\x7f—–…→✅✓\u3040-\u9fff\uac00-\ud7a3]+/g;
const plainForms = new Map(
  Object.entries({ '‘': "'", '’': "'", '“': '"', '”': '"', '„': '"', ς: 'σ', ı: 'i', ł: 'l', ø: 'o', đ: 'd' }),
);

function plainForm(character: string): string {
  const known = plainForms.get(character);
  if (known) return known;
  const decomposed = character.normalize('NFKD').toLowerCase();
  const bare = decomposed.replace(/[\u0300-\u036f]/g, '') || ACCENT;
  const plain = bare.length === character.length ? (plainForms.get(bare) ?? bare) : character;
  plainForms.set(character, plain);
  return plain;
}

/** Without case, accents or curly quotes. Every character keeps its place, so a range of one is a range of the other. */
export const fold = (text: string): string =>
  text.replace(FOLDABLE, (run) => Array.from(run, plainForm).join('')).toLowerCase();

/** Its first character ends one part of an identifier: `retryLimit`, `utf8Name`, `XMLParser`. */
export const HUMP = /[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z])/;

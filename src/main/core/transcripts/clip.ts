/** The opening of a text, cut between words so that no secret is cut in half and missed by the masking. */
export function clipBetweenWords(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length;
  while (end > 0 && text.charCodeAt(end) > 0x20) end -= 1;
  return text.slice(0, end);
}

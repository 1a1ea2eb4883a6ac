/**
 * A line in which no tag, link or image works when it is shown as Markdown, as a saved handoff is on a code host.
 * Code spans stay as they are: nothing in them works, and a backslash would show.
 */
export function withoutLiveMarkup(line: string): string {
  const lastRunOf = new Map(line.matchAll(/`+/g).map((run) => [run[0].length, run.index]));
  let fence = 0;
  return line.replace(/(\\*)(`+|<(?=[a-z/!?])|(?<=\])\()|\\+/gi, (whole, slashes = '', mark = '', at: number) => {
    const isRun = mark.startsWith('`');
    if (fence > 0) {
      if (isRun && mark.length === fence) fence = 0;
      return whole;
    }
    const escapes = slashes.length % 2;
    if (!isRun) return mark && !escapes ? `${slashes}\\${mark}` : whole;
    const opening = mark.length - escapes;
    if ((lastRunOf.get(opening) ?? 0) >= at + whole.length) fence = opening;
    return whole;
  });
}

/** What `loose-ends band` prints. Its text holds no control characters. */
export interface Recap {
  done: { text: string; state?: 'verified' | 'unchecked' | 'failing' }[];
  questions: string[];
  undo: unknown[];
  watch: string[];
}

/** Word wrap leaves no two rows in a row that would fit in one, and no character is more than two cells wide. */
function mostRowsOf(text: string, columns: number): number {
  const width = text.length + text.replace(/[ -\u10ff]/g, '').length;
  return width <= columns ? 1 : Math.ceil((2 * width) / columns);
}

/** How much of a recap fits in `rows`. Questions come first, but leave a line for what was done if they can. */
export function fit({ done, questions }: Pick<Recap, 'done' | 'questions'>, rows: number, columns: number) {
  // The heading of the questions is always there, since it holds the buttons.
  const room = rows - 1;
  const kept = done.length > 0 && room > 2 ? 2 : 0;
  const shownQuestions = questions.slice(0, Math.max(0, room - kept));
  const shownDone = done.slice(0, Math.max(0, room - shownQuestions.length - 1));
  const wrapped = questions.reduce((sum, question) => sum + mostRowsOf(question, Math.max(1, columns)), 0);
  return { done: shownDone, questions: shownQuestions, wraps: done.length + 1 + wrapped <= room };
}

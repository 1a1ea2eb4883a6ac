import type { Hit, Speaker } from '../../shared/search.ts';
import { agoOf, SPEAKERS } from '../../shared/wording.ts';
import { projectOf } from '../core/projects.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { bold, dim, type Format, inert, print } from './output.ts';

interface Options extends Format {
  project?: string;
  speaker?: Speaker;
  since?: number;
  before?: number;
  limit?: number;
}

/** The shell has taken the quotes off a phrase, so an argument with a space in it is one. */
const asTerm = (word: string) => (/\S\s+\S/.test(word) && !word.includes('"') ? `"${word}"` : word);

function hitLines({ session, line, snippet, marks, speaker, at, title, projectName }: Hit): string[] {
  const pieces = [0, ...marks.flat()].map((from, nth, cuts) =>
    (nth % 2 ? bold : inert)(snippet.slice(from, cuts[nth + 1])),
  );
  const facts = [projectName, SPEAKERS[speaker], agoOf(at, Date.now()), `${session.slice(0, 8)} line ${line}`];
  return [`${inert(title)}  ${dim(facts.join(' · '))}`, `  ${pieces.join('')}`];
}

export const search = (setup: Setup, words: string[], { json, project, ...filters }: Options) =>
  caughtUp(setup, async ({ operations }) => {
    const query = words.map(asTerm).join(' ');
    const { hits, more } = await operations.search({ query, project: project && projectOf(project), ...filters });
    print({ json }, { hits, more }, () => {
      if (hits.length === 0) return [`No message matches ${inert(query)}`];
      const lines = hits.flatMap((hit) => ['', ...hitLines(hit)]).slice(1);
      return more ? [...lines, '', dim('There are more. Add a word, or raise --limit.')] : lines;
    });
  });

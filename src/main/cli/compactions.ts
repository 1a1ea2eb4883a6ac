import type { CompactionReview, Loss, PinnedRule } from '../../shared/compactions.ts';
import { agoOf, FATES, triggerWords } from '../../shared/wording.ts';
import { projectOf } from '../core/projects.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { bold, dim, type Format, inert, print } from './output.ts';
import { sessionFrom } from './sessions.ts';

const section = (heading: string, lines: string[]) => (lines.length > 0 ? ['', `  ${bold(heading)}`, ...lines] : []);

function lossLines({ id, kind, line, quote, context, now, pinned }: Loss): string[] {
  const facts = [`line ${line}`, FATES[now]?.toLowerCase(), pinned && 'pinned'].filter(Boolean).join(', ');
  return [
    `    ${dim(id.slice(0, 8))}  ${kind.padEnd(8)}  “${inert(quote)}”  ${dim(facts)}`,
    ...(context ? [`${' '.repeat(24)}${dim(context)}`] : []),
  ];
}

function reviewLines(review: CompactionReview): string[] {
  const { believes, kept } = review;
  return [
    `${bold(triggerWords(review.trigger))}  ${dim(`line ${review.line} · ${agoOf(review.at, Date.now())}`)}`,
    `  ${review.headline}`,
    ...section('Not found in the summary', review.missing.flatMap(lossLines)),
    ...section('Still not found, since an earlier summary', review.stillMissing.flatMap(lossLines)),
    ...section(
      `Cannot compare${review.summary ? ': in another language' : ''}`,
      review.cannotCompare.flatMap(lossLines),
    ),
    ...section('What the agent now believes (written by the model)', [
      ...believes.pending.map((task) => `    Pending: ${inert(task)}`),
      ...believes.nextStep.map((step) => `    Next:    ${inert(step)}`),
    ]),
    ...section(
      'Quoted as your words, but in none of your messages',
      review.neverTyped.map((quotation) => `    “${inert(quotation)}”`),
    ),
    ...(kept.line ? ['', `  ${dim(kept.line)}`] : []),
  ];
}

export const compactions = (setup: Setup, given: string | undefined, options: Format & { putBack?: boolean }) =>
  caughtUp(setup, async (core) => {
    const session = await sessionFrom(core, given);
    const reviews = await core.operations['compactions.review']({ session });
    if (options.putBack) {
      const message = reviews.at(-1)?.putBack;
      if (!message) throw new Error('There is nothing to put back.');
      return print(options, { session, message }, () => message.split('\n').map(inert));
    }
    print(options, { session, compactions: reviews }, () =>
      reviews.length > 0
        ? reviews.flatMap((review) => ['', ...reviewLines(review)]).slice(1)
        : ['This session has not been compacted.'],
    );
  });

const pinLine = ({ id, quote }: PinnedRule) => `  ${dim(id.slice(0, 8))}  “${inert(quote)}”`;

export const pins = (setup: Setup, options: Format) =>
  caughtUp(setup, ({ operations }) => {
    const rules = operations['rules.pinned']({ project: projectOf(process.cwd()) });
    print(options, { rules }, () => (rules.length > 0 ? rules.map(pinLine) : ['This project has no pinned rules.']));
  });

export const setPinned = (setup: Setup, action: 'pin' | 'unpin', id: string, options: Format) =>
  caughtUp(setup, ({ operations }) => {
    const rule = operations[`rules.${action}`]({ id });
    const heading = `${action === 'pin' ? 'Pinned for' : 'Unpinned from'} ${inert(rule.projectName)}:`;
    print(options, { rules: [rule] }, () => [heading, pinLine(rule)]);
  });

import type { Recap } from '../../shared/sessions.ts';
import { agoOf, countOf, resultOf } from '../../shared/wording.ts';
import type { Core } from '../core/core.ts';
import { projectOf } from '../core/projects.ts';
import { resolveSession } from '../core/resolve-session.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { itemLine, itemLines, sessionLine } from './lines.ts';
import { bold, dim, type Format, inert, print } from './output.ts';

export const sessionFrom = (core: Core, given: string | undefined) =>
  resolveSession(core, given ?? process.env.CLAUDE_CODE_SESSION_ID, process.cwd());

const MARKS = { verified: '✓', unchecked: '?', failing: '✗' };

function bulletLine(bullet: string, { receipts }: Recap): string {
  const { state, receipt } = receipts.find((it) => it.bullet === bullet) ?? {};
  const run = receipt && [receipt.command, resultOf(receipt), agoOf(receipt.at, Date.now())].join(' · ');
  return `  ${state ? MARKS[state] : '-'} ${inert(bullet)}${run ? `  ${dim(run)}` : ''}`;
}

export const recap = (setup: Setup, given: string | undefined, options: Format) =>
  caughtUp(setup, async (core) => {
    const { session, recap, questions, modelTrouble } = core.operations['sessions.card']({
      session: await sessionFrom(core, given),
    });
    const section = (heading: string, lines: string[], otherwise: string) => [
      '',
      bold(heading),
      ...(lines.length > 0 ? lines : [`  ${otherwise}`]),
    ];
    print(
      options,
      { ...recap, modelTrouble, questions, session: session.id, state: session.state, waitingFor: session.waitingFor },
      () => [
        sessionLine(session),
        ...section(
          recap.byModel ? 'Done last prompt (written by a model)' : 'Done last prompt',
          recap.done.map((bullet) => bulletLine(bullet, recap)),
          'No prompt has finished yet.',
        ),
        ...(modelTrouble ? [`  ${dim(modelTrouble)}`] : []),
        ...(recap.clientSummary ? section(`${session.agent}'s own summary`, [], inert(recap.clientSummary)) : []),
        ...section('Open questions', questions.flatMap(itemLines), 'None.'),
      ],
    );
  });

export const clear = (setup: Setup, given: string | undefined, options: Format) =>
  caughtUp(setup, async (core) => {
    const { items } = core.operations['questions.clear']({ session: await sessionFrom(core, given) });
    print(options, { items }, () => (items.length > 0 ? items.map(itemLine) : ['There were no open questions.']));
  });

export const sessions = (setup: Setup, options: Format & { all?: boolean }) =>
  caughtUp(setup, ({ operations }) => {
    const project = options.all ? undefined : projectOf(process.cwd());
    const { sessions } = operations['sessions.list']({ project });
    const line = (session: (typeof sessions)[number]) =>
      sessionLine(session) + (session.openCount > 0 ? `  ${countOf(session.openCount, 'open item')}` : '');
    print(options, { sessions }, () =>
      sessions.length > 0
        ? sessions.map(line)
        : [
            inert(
              project
                ? `No sessions were found for ${project}. "loose-ends sessions --all" lists every project's.`
                : 'No sessions were found.',
            ),
          ],
    );
  });

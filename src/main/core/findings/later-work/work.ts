import type { CheckKind } from '../../../../shared/receipts.ts';
import { checkRunsOf } from '../../transcripts/checks/runs.ts';
import { fileName } from '../../transcripts/file-name.ts';
import { attempts, DEEDS, type Deed, succeededCalls } from '../deeds.ts';
import type { Conversation, Marked } from '../finder.ts';
import { replayTasks } from '../tasks/replay.ts';
import { contentWords } from '../text/words.ts';

/** Something that a session got done, in the few terms that an item of another session is compared with. */
export interface Work {
  line: number;
  at: number;
  /** Stems, joined by spaces, of what was asked for and of the files that were changed for it. */
  words?: string;
  /** Deeds, and the kinds of check that passed whole. */
  deeds?: (Deed | CheckKind)[];
}

const PROMPT_LENGTH = 600;
const PLAN_LENGTH = 3000;
const MOST_FILES = 8;

const askedIn = (event: Marked) => event.text.slice(0, event.kind === 'carried-plan' ? PLAN_LENGTH : PROMPT_LENGTH);

/** `openLines` are the lines of the session's own open requests: a turn that holds one did not do all it was asked. */
export function workOf({ events, turns }: Conversation, openLines: ReadonlySet<number>): Work[] {
  const succeeded = succeededCalls(events);
  const work: Work[] = [];

  for (const {
    events: [opening, ...rest],
    prompted,
    outcome,
  } of turns) {
    const files = new Set<string>();
    for (const event of rest) {
      if (event.kind !== 'call' || !succeeded.has(event.callId)) continue;
      if (event.action === 'edit' && files.size < MOST_FILES) files.add(fileName(event.text));
      const deeds =
        event.action === 'shell' &&
        /\b(?:git|gh|glab) /.test(event.text) &&
        DEEDS.filter((deed) => deed !== 'test' && attempts(event, deed));
      if (deeds && deeds.length > 0) work.push({ line: event.line, at: event.at, deeds });
    }
    const line = (opening?.kind === 'person' && opening.typedAtLine) || opening?.line || 0;
    if (opening && prompted && outcome === 'finished' && files.size > 0 && !openLines.has(line)) {
      work.push({ line, at: opening.at, words: contentWords([askedIn(opening), ...files].join(' ')).join(' ') });
    }
  }

  for (const { result, subset, kinds, line, at } of checkRunsOf({ events })) {
    if (result === 'passed' && !subset) work.push({ line, at, deeds: kinds });
  }
  for (const task of replayTasks(events)) {
    if (task.status !== 'completed') continue;
    work.push({ line: task.changedAtLine, at: task.created.at, words: contentWords(task.subject).join(' ') });
  }
  return work;
}

import { stepsBefore } from '../../transcripts/events.ts';
import { attempts, commitSubjectOf, editedFiles, handsOver, succeededCalls } from '../deeds.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import { fileName } from '../text/file-name.ts';
import { leans, mattersIn } from '../text/reference.ts';
import { cut, QUESTION_WORDS } from '../text/title.ts';
import { wordCount } from '../text/words.ts';

/** Only this many events before an item are looked at, which keeps a long session linear. */
const WITHIN_REACH = 600;
const MOST_FILES = 3;
const LEAST_ROOM = 5;
const list = new Intl.ListFormat('en-GB');

/** "Commit and push?" names no work. Where its message does not either, the tool calls before it do. */
export function nameWork({ events }: Conversation, findings: readonly Finding[]): void {
  const nameless = findings.filter(({ title }) => handsOver(title) && mattersIn(title).length < (leans(title) ? 3 : 1));
  if (nameless.length === 0) return;
  const byEvent = Map.groupBy(nameless, ({ event }) => event);
  events.forEach((event, at) => {
    for (const finding of byEvent.get(event) ?? []) {
      const room = QUESTION_WORDS - wordCount(finding.title);
      const work = room >= LEAST_ROOM && workIn(events.slice(Math.max(0, at - WITHIN_REACH), at + 1), room);
      if (work) finding.title = `${work}. ${finding.title}`;
    }
  });
}

/** The files that were edited since the last commit, or else that commit. */
function workIn(events: readonly Marked[], room: number): string | undefined {
  const steps = events.flatMap((event) => [...stepsBefore(event), event]);
  const succeeded = succeededCalls(steps);
  const done = steps.filter((step) => step.kind === 'call').filter(({ callId }) => succeeded.has(callId));
  const at = done.findLastIndex((call) => attempts(call, 'commit'));
  const since = done.slice(at + 1);
  const { edited, written } = editedFiles(since);
  // The work may be a subagent's, whose transcript is missing.
  if (steps.length === events.length && since.some(({ action, readOnly }) => action === 'delegate' && !readOnly))
    return undefined;
  if (edited.length === 0) {
    const subject = written.length === 0 && commitSubjectOf(done[at]?.text ?? '');
    return subject ? `Committed “${cut(subject, room - 1)}”` : undefined;
  }
  const names = [...new Set(edited.map(fileName))];
  const shown = names.slice(0, Math.min(MOST_FILES, room - 3));
  const work = `Edited ${list.format(shown.length < edited.length || written.length > 0 ? [...shown, 'more'] : shown)}`;
  // A file's name can hold spaces.
  return wordCount(work) <= room ? work : undefined;
}

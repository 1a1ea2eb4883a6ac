import { isTemporary } from '../../transcripts/checks/sources.ts';
import { fileName } from '../../transcripts/file-name.ts';
import { editedFiles, handsOver, succeededCalls } from '../deeds.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import { listed } from '../text/listed.ts';
import { leans, mattersIn } from '../text/reference.ts';
import { QUESTION_WORDS } from '../text/title.ts';
import { wordCount } from '../text/words.ts';

const MOST_FILES = 3;

/** "Commit and push?" names no work. Where the message that ends a turn does not either, the turn's edits do. */
export function nameWork({ turns }: Conversation, findings: readonly Finding[]): void {
  const nameless = findings.filter(({ title }) => handsOver(title) && mattersIn(title).length < (leans(title) ? 3 : 1));
  const byEvent = Map.groupBy(nameless, ({ event }) => event);
  for (const { events, finalMessage } of turns) {
    for (const finding of finalMessage.flatMap((event) => byEvent.get(event) ?? [])) {
      const work = editsIn(events, QUESTION_WORDS - wordCount(finding.title));
      if (work) finding.title = `${work}. ${finding.title}`;
    }
  }
}

function editsIn(events: readonly Marked[], room: number): string | undefined {
  const succeeded = succeededCalls(events);
  const done = events.filter((event) => event.kind === 'call').filter(({ callId }) => succeeded.has(callId));
  // The work may be a subagent's, and these edits beside the point.
  if (done.some(({ action, readOnly }) => action === 'delegate' && !readOnly)) return undefined;
  const { edited, written } = editedFiles(done);
  const paths = edited.filter((path) => !isTemporary(path));
  const names = [...new Set(paths.map(fileName))];
  for (let count = Math.min(MOST_FILES, names.length); count > 0; count -= 1) {
    const more = count < paths.length || written.length > 0 ? ['more'] : [];
    const work = `Edited ${listed([...names.slice(0, count), ...more])}`;
    if (wordCount(work) <= room) return work;
  }
  return undefined;
}

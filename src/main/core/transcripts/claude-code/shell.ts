import { readCommand } from '../checks/command.ts';
import type { CheckFollower } from '../checks/follower.ts';
import type { ResultEvent, TranscriptEvent } from '../events.ts';
import { asText, tagContent, type Unplaced } from '../fields.ts';
import { blocksOf, type Row, textsOf } from './rows.ts';

type Heard = Unplaced<TranscriptEvent>;

const ELSEWHERE =
  /^(?:Command .{0,100}background.{0,10}ID: ([\w-]+)|<persisted-output>\n.{0,100}saved to: .{0,400}[\\/]([\w-]+\.txt))/;
const LINE_NUMBER = /^ {0,6}\d{1,7}[→\t]/gm;
const OUTPUT_TAG = /<\/?(?:bash-)?(?:stdout|stderr|output)>/g;
const NO_OUTPUT = /^\(\w+ completed with no output\)$|^Shell cwd was reset to .*/m;

function checksIn(row: Row, { callId, outcome }: Unplaced<ResultEvent>, follower: CheckFollower) {
  const role = follower.follows(callId);
  const block = role && blocksOf(row.message?.content).find((it) => it.tool_use_id === callId);
  if (!block) return {};
  const text = textsOf(block.content).join('\n');
  if (role === 'fetch') {
    const code = tagContent(text, 'exit_code');
    const exit = code ? (code === '0' ? 'ok' : 'failed') : undefined;
    return follower.read(callId, { exit, output: text.replace(LINE_NUMBER, '').replace(OUTPUT_TAG, '\n') });
  }
  const [, task, file] = ELSEWHERE.exec(text) ?? [];
  const outputAt = row.toolUseResult?.backgroundTaskId ?? task ?? file;
  // The agent is shown only the opening of a large output, but the row keeps more.
  const output = (file && asText(row.toolUseResult?.stdout)) || text.replace(NO_OUTPUT, '');
  const exit = outcome === 'ok' || outcome === 'failed' ? outcome : undefined;
  return follower.read(callId, task ? {} : { exit, output }, outputAt);
}

/** A row's events with what is known of the checks in them. The output of the person's own line has no exit code. */
export function withChecks(row: Row, heard: Heard[], follower: CheckFollower): Heard[] {
  const callId = follower.typedLine;
  const [text] = callId && row.type === 'user' && !row.isSidechain ? textsOf(row.message?.content) : [];
  if (callId && text?.startsWith('<bash-std')) {
    const output = text.replace(OUTPUT_TAG, '\n').replaceAll('&gt;', '>').replace(NO_OUTPUT, '');
    return [{ kind: 'result', callId, outcome: 'ok', text: '', ...follower.read(callId, { output }) }];
  }
  for (const event of heard) {
    if (event.kind === 'result') Object.assign(event, checksIn(row, event, follower));
    else if (event.kind === 'person' && event.via === 'shell') Object.assign(event, readCommand(event.text));
  }
  return heard;
}

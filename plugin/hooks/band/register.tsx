import type { EngineInterface, Register } from 'claude-code';
import { fit, type Recap } from './layout.ts';

const LOOK_MS = 500;
const MARKS = { verified: ['✓', 'success'], unchecked: ['?', 'warning'], failing: ['✗', 'error'] } as const;

/** Null until a prompt has completed. */
let watched: { transcript: string; files: string[]; stamp: string } | null = null;
let recap: Recap | null = null;
let undo: unknown[] = [];
let isUnreadable = false;
let isWorking = false;
let isBusy = false;
/** What a button asked for, until the next look. */
let order: string[] | null = null;

async function stampOf($: EngineInterface, files: string[]): Promise<string> {
  const stats = await Promise.all(files.map((file) => $.fs.stat(file).catch(() => null)));
  // Merely opening the store makes an empty log.
  return stats.map((stat) => (stat?.size ? `${stat.size}@${stat.mtimeMs}` : '')).join();
}

async function askLooseEnds($: EngineInterface, args: string[]): Promise<Recap | null> {
  const launcher = `${$.plugin.root}/bin/loose-ends${/^[a-z]:/i.test($.plugin.root) ? '.cmd' : ''}`;
  const { exitCode, stdout, stderr } = await $.process.run([launcher, 'band', ...args]);
  if (exitCode !== 0) throw new Error(stderr);
  // The launcher prints nothing once Loose Ends has been removed.
  return stdout ? JSON.parse(stdout) : null;
}

/** Starts the command line only for a button, or when the store or a resting transcript has changed. */
async function look($: EngineInterface): Promise<void> {
  const session = watched;
  if (!session || isBusy) return;
  isBusy = true;
  try {
    const stamp = await stampOf($, isWorking ? session.files : [session.transcript, ...session.files]);
    const args = order;
    if (stamp === session.stamp && !args) return;
    order = null;
    session.stamp = stamp;
    const answer = await askLooseEnds($, [session.transcript, ...(args ?? [])]).catch(() => undefined);
    if (watched !== session) return;
    isUnreadable = answer === undefined;
    recap = answer ?? null;
    session.files = answer?.watch ?? session.files;
    if (args) undo = answer?.undo ?? undo;
    $.ui.invalidate('ui.render');
  } finally {
    isBusy = false;
  }
}

function press($: EngineInterface, args: string[]): Promise<void> {
  order = args;
  return look($);
}

export const register: Register = (on) => {
  on('session.start', ($, event, next) => {
    if (event.isInteractive || event.surface) $.clock.every(LOOK_MS, () => look($));
    return next(event);
  });

  // "/clear" and "/resume" end a session and keep this module.
  on('session.end', ($, event, next) => {
    [watched, recap, order, undo, isUnreadable] = [null, null, null, [], false];
    $.ui.invalidate('ui.render');
    return next(event);
  });

  on('turn.complete', async ($, event, next) => {
    if (event.agentId) return next(event);
    const { transcriptPath } = await $.session.info();
    watched = transcriptPath ? { transcript: transcriptPath, files: watched?.files ?? [], stamp: 'new' } : null;
    undo = [];
    return next(event);
  });

  on('ui.render', { component: 'AbovePrompt' }, ($, event, next) => {
    const { hasSurvey, maxRows, bodyColumns } = event.props;
    isWorking = event.props.isWorking;
    if (hasSurvey) return next(event);
    const { Box, Button, Text } = $.ui.resolve(event);
    if (isUnreadable) {
      return (
        <Text dimColor wrap="truncate-end">
          Loose Ends could not read this session. Run "loose-ends doctor".
        </Text>
      );
    }
    if (!recap || recap.done.length + recap.questions.length === 0) return next(event);

    const rows = Math.min(maxRows, Math.floor((event.viewport?.rows ?? 2 * maxRows) / 2));
    const shown = fit(recap, rows, bodyColumns - 4);
    const part = (some: unknown[], all: unknown[]) =>
      some.length < all.length ? ` · ${some.length} of ${all.length}` : '';
    const heading = (title: string, note: string) => (
      <Text bold wrap="truncate-end">
        {title}
        <Text dimColor>{note}</Text>
      </Text>
    );
    const line = (text: string, [mark, color]: readonly string[], wraps: boolean) => (
      <Box paddingLeft={2}>
        <Box width={2} flexShrink={0}>
          <Text color={color}>{mark}</Text>
        </Box>
        <Text wrap={wraps ? 'wrap' : 'truncate-end'}>{text}</Text>
      </Box>
    );
    const button = (label: string, hotkey: string, args: string[]) => (
      <Box flexShrink={0} paddingLeft={2}>
        <Button key={label} label={label} hotkey={hotkey} onPress={() => press($, args)} />
      </Box>
    );

    return (
      <Box flexDirection="column">
        {shown.done.length > 0 && heading('Done last prompt', part(shown.done, recap.done))}
        {shown.done.map(({ text, state }) => line(text, state ? MARKS[state] : ['•'], false))}
        <Box>
          {heading('Open questions', recap.questions.length > 0 ? part(shown.questions, recap.questions) : ' · none')}
          {recap.questions.length > 0 && button('Clear questions', 'c', ['--clear'])}
          {undo.length > 0 && button('Undo', 'u', ['--undo', JSON.stringify(undo)])}
        </Box>
        {shown.questions.map((question) => line(question, ['•'], shown.wraps))}
      </Box>
    );
  });
};

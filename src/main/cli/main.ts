import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../../package.json';
import { inertLines } from '../../shared/wording.ts';
import { messageOf } from '../core/errors.ts';
import { addHandoffCommands } from './handoff-commands.ts';
import { warn } from './output.ts';
import { addPrivacyCommands } from './privacy-commands.ts';
import { SEARCH_OPTIONS } from './search-options.ts';

// Commands are imported when they run, so that each pays only for what it uses.
const items = () => import('./items.ts');
const sessions = () => import('./sessions.ts');
const compactions = () => import('./compactions.ts');
const health = () => import('./health.ts');

const setup = { workerScript: new URL('./worker.cjs', import.meta.url) };
const packageRoot = fileURLToPath(new URL('../..', import.meta.url));
const SESSION =
  "an id, a unique prefix or a transcript's path (default: $CLAUDE_CODE_SESSION_ID, then this project's newest)";
const ID = 'an item id, or a unique prefix of one';

function parsePriority(text: string): number {
  if (!/^(?:[1-9]\d?|100)$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 100.');
  return Number(text);
}

const program = new Command('loose-ends')
  .description(`${description}\nWith no command, it runs "list".`)
  .version(version)
  .configureOutput({ outputError: (message, write) => write(inertLines(message)) })
  .exitOverride();
const command = (name: string, summary: string) =>
  program.command(name).description(summary).option('--json', 'print JSON');

command('list', "list this project's open items")
  .option('--all', 'of every project')
  .option('--maybe', 'list the doubtful ones instead')
  .action(async (options) => (await items()).list(setup, options));

program
  .command('app')
  .description('start the tray app')
  .option('--sample', 'show made-up sessions in place of yours')
  .option('--foreground', 'stay attached to this terminal')
  .action(async (options) => (await import('./app.ts')).app(setup, packageRoot, options));

command('recap', 'show what the last prompt did, and the open questions')
  .argument('[session]', SESSION)
  .action(async (session, options) => (await sessions()).recap(setup, session, options));

command('clear', "dismiss a session's open questions")
  .argument('[session]', SESSION)
  .action(async (session, options) => (await sessions()).clear(setup, session, options));

command('sessions', "list this project's sessions and their state")
  .option('--all', 'of every project')
  .action(async (options) => (await sessions()).sessions(setup, options));

for (const [name, status, summary] of [
  ['approve', 'approved', 'keep items in view until they are done'],
  ['dismiss', 'dismissed', 'put items away, even if the agent asks again'],
  ['complete', 'completed', 'mark items as done'],
  ['reopen', 'pending', 'take back your decision on items'],
] as const) {
  command(name, summary)
    .argument('<id...>', ID)
    .action(async (ids, options) => (await items()).decide(setup, ids, status, options));
}

command('priority', "set an item's priority")
  .argument('<id>', ID)
  .argument('<n>', '1 to 100; higher comes first', parsePriority)
  .action(async (id, priority, options) => (await items()).prioritise(setup, id, priority, options));

command('extract', 'print everything you typed in a session, with its tasks, as JSON')
  .argument('[session]', SESSION)
  .action(async (session) => (await import('./extract.ts')).extract(setup, session));

command('compactions', 'show what each compaction kept and lost')
  .argument('[session]', SESSION)
  .option('--put-back', 'print the message that puts back what the last one lost')
  .action(async (session, options) => (await compactions()).compactions(setup, session, options));

command('pins', 'list the rules that you keep for this project').action(async (options) =>
  (await compactions()).pins(setup, options),
);

for (const [name, summary] of [
  ['pin', 'keep a rule for its project'],
  ['unpin', 'stop keeping a rule'],
] as const) {
  command(name, summary)
    .argument('<id>', ID)
    .action(async (id, options) => (await compactions()).setPinned(setup, name, id, options));
}

command('capture', "list a session's unfinished work, and save it for review")
  .argument('[session]', SESSION)
  .option('--audit', 'print every field')
  .addOption(new Option('--prompt', 'print the task for a reasoning model instead').conflicts(['reply', 'audit']))
  .addOption(new Option('--model', 'have the model that you chose read it first').conflicts(['prompt', 'reply']))
  .option('--reply <file>', 'take a model\'s answer to that task ("-" is standard input)')
  .action(async (session, options) =>
    (await import('./capture.ts'))[options.prompt ? 'prompt' : 'capture'](setup, session, options),
  );

command('queue', "list this project's approved items for the next agent, highest priority first")
  .option('--all', 'of every project')
  .action(async (options) => (await import('./queue.ts')).queue(setup, options));

command('import', 'bring in alignment-harness records, with their decisions')
  .argument('[dir]', "their folder (default: the plugin's data folder)")
  .option('--project <dir>', 'the project for records that name none')
  .action(async (folder, options) => (await import('./import.ts')).importFrom(setup, folder, options));

addHandoffCommands(command('handoff', 'print HANDOFF.md for a session').argument('[session]', SESSION), setup);

const search = command('search', 'search everything that was said, in every project')
  .argument('<words...>', 'all must be in one message; an argument with spaces is a phrase')
  .action(async (words, options) => (await import('./search.ts')).search(setup, words, options));
for (const option of SEARCH_OPTIONS) search.addOption(option);

command('index', 'read whatever is new in the transcripts').action(async (options) =>
  (await health()).index(setup, options),
);

command('scan', 'find all items, open and closed, without touching the store')
  .argument('<file...>', 'transcripts')
  .action(async (paths, options) => (await import('./scan.ts')).scan(paths, options));

command('doctor', 'show what was found, what was skipped and why, and what is switched on').action(async (options) =>
  (await health()).doctor(setup, options),
);

addPrivacyCommands(command, setup);

const plugin = program.command('plugin').description('install or remove the Claude Code plugin');
plugin
  .command('install')
  .description('copy it into the skills folder of Claude Code')
  .option('--dry-run', 'only show what it would add')
  .option('--json', 'print JSON')
  .action(async (options) => (await import('./plugin.ts')).install(options));
plugin
  .command('uninstall')
  .description('remove all of it')
  .option('--json', 'print JSON')
  .action(async (options) => (await import('./plugin.ts')).uninstall(options));

program
  .command('mcp')
  .description("serve this project's items, tasks and handoffs to an agent, over standard input and output")
  .action(async () => (await import('../mcp/server.ts')).serve(setup, version));

program
  .command('band <transcript>', { hidden: true })
  .option('--clear')
  .option('--undo <json>')
  .action(async (transcript, options) => (await import('./band.ts')).band(setup, transcript, options));

// It is listed here for the help; the bin runs it without loading this file.
program.command('hook').description('answer a hook of the plugin, whose payload is on standard input');

program.command('task').description('work on the task tree in .claude/tasks; see "task --help"');

// Commander lists the groups in the order in which their first commands were added.
const HELP_GROUPS = {
  'See what is open:': ['list', 'app', 'recap', 'sessions', 'search'],
  'Decide:': ['clear', 'approve', 'dismiss', 'complete', 'reopen', 'priority'],
  'Carry work on:': ['compactions', 'pins', 'pin', 'unpin', 'capture', 'queue', 'handoff', 'task'],
  'For scripts and agents:': ['extract', 'index', 'scan', 'mcp', 'hook'],
};
const OTHER_GROUP = 'Set up, and look after your data:';
for (const each of program.commands) {
  const [heading] = Object.entries(HELP_GROUPS).find(([, names]) => names.includes(each.name())) ?? [];
  each.helpGroup(heading ?? OTHER_GROUP);
}
program.commandsGroup(OTHER_GROUP).helpCommand(true);

/** Commander's own default command would take a mistyped command for an argument of "list". */
function withCommandFirst(words: string[]): string[] {
  const at = words.findIndex((word) => !word.startsWith('-'));
  if (at !== -1) return [words[at] as string, ...words.toSpliced(at, 1)];
  return words.some((word) => ['-h', '--help', '-V', '--version'].includes(word)) ? words : ['list', ...words];
}

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

async function run(words: string[]): Promise<unknown> {
  // The task commands have a parser of their own, which must see their words as typed.
  if (words[0] === 'task') return (await import('./task.ts')).task(words.slice(1));
  return program.parseAsync(words, { from: 'user' });
}

run(withCommandFirst(process.argv.slice(2))).catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(messageOf(error));
    process.exitCode = 1;
  }
});

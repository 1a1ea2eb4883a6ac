import { type Command, InvalidArgumentError } from 'commander';
import type { BlockField, Fills } from '../../shared/handoffs.ts';
import { REQUIRED_FIELDS } from '../core/handoffs/block.ts';
import type { Setup } from './caught-up.ts';

function addFill(given: string, fills: Fills = {}): Fills {
  const [field, ...words] = given.split('=');
  const text = words.join('=').trim();
  if (REQUIRED_FIELDS.includes(field as BlockField) && text) return { ...fills, [field as BlockField]: text };
  throw new InvalidArgumentError(`It must be FIELD=TEXT, with one of ${REQUIRED_FIELDS.join(', ')}.`);
}

/** `handoff`, which arrives with its session argument and `--json`, and the two commands under it. */
export function addHandoffCommands(handoff: Command, setup: Setup): void {
  handoff
    .option('--block', 'the eight-field [compact-handoff] block in place of the page')
    .option('--fill <field=text>', 'your own words for a field of the block; can be repeated', addFill)
    .option('--out <file>', 'save it there; a block goes into an existing file in place')
    .option('--force', 'replace text that is not this session’s own handoff')
    .action(async (session, options) => {
      if (options.force && !options.out) handoff.error('error: --force needs --out');
      if (options.fill && !options.block) handoff.error('error: --fill needs --block');
      return (await import('./handoff.ts')).handoff(setup, session, options);
    });

  // Commander gives every option that the parent knows to the parent, wherever it was typed.
  const format = () => {
    const { json, ...others } = handoff.opts();
    for (const name of Object.keys(others)) handoff.error(`error: unknown option '--${name}'`);
    return { json };
  };
  const under = (name: string, summary: string) =>
    handoff.command(name).description(summary).option('--json', 'print JSON');

  under('check', 'validate a [compact-handoff] block')
    .argument('[path]', 'a file, or - for standard input', '-')
    .action(async (path) => (await import('./handoff-check.ts')).check(path, format()));

  under('resume', 'compare a handoff with the repository as it is now')
    .argument('[path]', 'a file, a folder that has a HANDOFF.md, or - for standard input', '.')
    .action(async (path) => (await import('./handoff-resume.ts')).resume(path, format()));
}

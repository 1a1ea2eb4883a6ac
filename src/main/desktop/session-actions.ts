import { randomUUID } from 'node:crypto';
import { renameSync, statSync } from 'node:fs';
import { clipboard, dialog, shell } from 'electron';
import type { CoreOperation, Handlers, Input, Output } from '../../shared/operations.ts';
import { inertLines } from '../../shared/wording.ts';
import type { CoreClient } from './core-client.ts';

/** It may be pasted into a terminal, where an escape would end the paste and have the rest run. */
const copy = (text: string) => clipboard.writeText(inertLines(text));

/** Operations that need both the core and the desktop. Paths and commands come from the core, never from a page. */
export function sessionActions(
  core: () => CoreClient,
): Handlers<
  | 'answers.copy'
  | 'sessions.copyResume'
  | 'compactions.copyPutBack'
  | 'handoffs.copy'
  | 'sessions.showFolder'
  | 'sources.add'
  | 'folders.chooseExcluded'
  | 'data.chooseExport'
> {
  async function ask<Name extends CoreOperation>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const outcome = await core().call(name, input);
    if (!outcome.ok) throw new Error(outcome.error);
    return outcome.value;
  }

  return {
    async 'sessions.copyResume'(input) {
      const { resumeCommand } = (await ask('sessions.card', input)).session;
      if (!resumeCommand) throw new Error('This session can no longer be resumed.');
      await clipboard.writeText(resumeCommand);
    },

    async 'answers.copy'({ id, text }) {
      const { quote } = (await ask('items.evidence', { id })).item;
      await copy(`${quote.replace(/^/gm, '> ')}\n\n${text}`);
    },

    async 'compactions.copyPutBack'(input) {
      await copy(await ask('compactions.putBackMessage', input));
    },

    async 'handoffs.copy'(input) {
      const [fault] = (await ask('handoffs.check', input)).faults;
      if (fault) throw new Error(`Nothing was copied. ${fault}.`);
      await copy(input.text);
    },

    async 'sessions.showFolder'(input) {
      const { folder } = (await ask('sessions.card', input)).session;
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new Error(`${folder} is not on this machine.`);
      // Opening it could start it: on macOS an app is a folder.
      shell.showItemInFolder(folder);
    },

    async 'folders.chooseExcluded'() {
      const { filePaths } = await dialog.showOpenDialog({
        title: 'Choose a folder whose sessions are never stored',
        properties: ['openDirectory'],
      });
      return filePaths[0] ? ask('folders.exclude', { folder: filePaths[0] }) : null;
    },

    async 'data.chooseExport'() {
      const { canceled, filePath } = await dialog.showSaveDialog({
        title: 'Export everything',
        defaultPath: 'loose-ends.jsonl',
        properties: ['showOverwriteConfirmation'],
      });
      if (canceled) return null;
      const { path, sessions } = await ask('data.export', { path: `${filePath}.${randomUUID()}.tmp` });
      renameSync(path, filePath);
      return { path: filePath, sessions };
    },

    async 'sources.add'() {
      const { filePaths } = await dialog.showOpenDialog({
        title: 'Choose an agent’s folder, such as .claude or .codex',
        properties: ['openDirectory', 'showHiddenFiles'],
      });
      if (filePaths.length === 0) return;
      const { sourceFolders } = await ask('settings.get', {});
      await ask('settings.update', { sourceFolders: [...new Set([...sourceFolders, ...filePaths])] });
    },
  };
}

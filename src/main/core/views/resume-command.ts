import { sep } from 'node:path';
import { quote, join as shellLine } from 'shlex';
import { inert } from '../../../shared/wording.ts';
import type { Source } from '../folders.ts';
import type { SessionRow } from '../store/sessions.ts';
import { agents } from '../transcripts/agents.ts';

/** PowerShell also takes curly quotes as the end of a string. */
const powerShellQuote = (text: string) => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`;

/** A line to paste into a shell (PowerShell on Windows). Null if a name holds characters that a terminal would act on. */
export function resumeCommand(
  session: Pick<SessionRow, 'id' | 'agent' | 'path' | 'folder'>,
  sources: readonly Source[],
  platform: NodeJS.Platform,
): string | null {
  const { folderVariable, resumeArguments } = agents[session.agent];
  const added = sources.find((source) => source.added && session.path.startsWith(source.folder + sep))?.folder;
  // Inside single quotes, fish takes a backslash before a quote as an escape.
  const isUnsafe = (name: string) => inert(name) !== name || (platform !== 'win32' && /\\(?:'|$)/.test(name));
  if ([session.folder, added ?? ''].some(isUnsafe) || !/^\w[\w.-]*$/.test(session.id)) return null;
  const resume = shellLine(resumeArguments(session.id));
  const steps =
    platform === 'win32'
      ? [
          session.folder && `Set-Location -LiteralPath ${powerShellQuote(session.folder)}; `,
          added && `$env:${folderVariable} = ${powerShellQuote(added)}; `,
        ]
      : [session.folder && `cd ${quote(session.folder)} && `, added && `${folderVariable}=${quote(added)} `];
  return steps.filter(Boolean).join('') + resume;
}

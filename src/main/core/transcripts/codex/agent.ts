import type { Agent } from '../agent.ts';
import { listClients, wasClosed } from './clients.ts';
import { identify, listTranscripts, nameOf, owns, roleOf, sessionOf, threadOf } from './files.ts';
import { readSummary } from './summary.ts';

export const codex: Agent = {
  name: 'Codex',
  folderVariable: 'CODEX_HOME',
  homeSubfolder: '.codex',
  owns,
  roleOf,
  sessionOf,
  identify,
  listTranscripts,
  nameOf,
  listClients,
  wasClosed,
  // It brings a JavaScript parser, which a command that finds nothing new should not load.
  createReader: async (facts, earlier) => (await import('./reader.ts')).createReader(facts, earlier),
  readSummary,
  resumeArguments: (session) => ['codex', 'resume', threadOf(session)],
};

import type { Agent } from '../agent.ts';
import { listClients, wasClosed } from './clients.ts';
import { identify, listTranscripts, nameOf, owns, roleOf, sessionOf, threadOf } from './files.ts';
import { createReader } from './reader.ts';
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
  createReader,
  readSummary,
  resumeArguments: (session) => ['codex', 'resume', threadOf(session)],
};

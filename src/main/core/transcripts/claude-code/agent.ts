import { join } from 'node:path';
import type { Agent } from '../agent.ts';
import { listClients } from './clients.ts';
import { listTranscripts, sessionOf } from './files.ts';
import { createReader } from './reader.ts';
import { readSummary } from './summary.ts';

const watched = (folder: string) => ({ transcripts: join(folder, 'projects'), clients: join(folder, 'sessions') });

export const claudeCode: Agent = {
  name: 'Claude Code',
  folderVariable: 'CLAUDE_CONFIG_DIR',
  homeSubfolder: '.claude',
  watched,
  sessionOf,
  listTranscripts: (folder) => listTranscripts(watched(folder).transcripts),
  listClients: (folder) => listClients(watched(folder).clients),
  createReader,
  readSummary,
  resumeArguments: (session) => ['claude', '--resume', session],
};

import { basename, join } from 'node:path';
import type { Agent } from '../agent.ts';
import { listFiles } from '../listing.ts';
import { listClients } from './clients.ts';
import { roleOf, sessionOf } from './files.ts';
import { readSummary } from './summary.ts';

export const claudeCode: Agent = {
  name: 'Claude Code',
  folderVariable: 'CLAUDE_CONFIG_DIR',
  homeSubfolder: '.claude',
  // Its transcripts open with rows of many kinds, so it takes whatever no other agent knows.
  owns: () => true,
  identify: (path) => basename(path, '.jsonl'),
  roleOf,
  sessionOf,
  listTranscripts: (folder) => listFiles(join(folder, 'projects'), 1, sessionOf),
  listClients: (folder) => listClients(join(folder, 'sessions')),
  // It brings a shell parser, which a command that finds nothing new should not load.
  createReader: async (facts, earlier) => (await import('./reader.ts')).createReader(facts, earlier),
  addSubagentSteps: async (...given) => (await import('./subagents.ts')).addSubagentSteps(...given),
  readSummary,
  resumeArguments: (session) => ['claude', '--resume', session],
};

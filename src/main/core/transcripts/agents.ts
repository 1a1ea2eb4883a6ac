import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code/agent.ts';
import { codex } from './codex/agent.ts';
import { firstRowOf } from './lines.ts';

export const agents = { claude: claudeCode, codex } satisfies Record<string, Agent>;
export type AgentId = keyof typeof agents;

export const agentIds = Object.keys(agents) as AgentId[];
/** The first agent takes any folder or file, so it is asked last. */
const [FALLBACK] = agentIds as [AgentId];

export const agentOfFolder = (folder: string): AgentId =>
  agentIds.findLast((id) => agents[id].owns(folder)) ?? FALLBACK;

/** Whose transcript a file is, and of which session, wherever it lies. */
export function identify(path: string): { agent: AgentId; session: string } {
  const firstRow = firstRowOf(path);
  const agent = agentIds.findLast((id) => agents[id].identify(path, firstRow)) ?? FALLBACK;
  return { agent, session: agents[agent].identify(path, firstRow) ?? '' };
}

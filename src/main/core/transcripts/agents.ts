import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code/agent.ts';

export const agents = { claude: claudeCode } satisfies Record<string, Agent>;
export type AgentId = keyof typeof agents;

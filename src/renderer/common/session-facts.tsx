import { Copy, FolderOpen, GitBranch } from 'lucide-react';
import { createContext, use } from 'react';
import type { Session } from '../../shared/sessions.ts';
import { STATES } from '../../shared/wording.ts';
import { leadBack } from './actions.ts';
import { Button } from './button.tsx';

export function State({ session: { state } }: { session: Session }) {
  return (
    <span className="state" data-state={state}>
      {STATES[state]}
    </span>
  );
}

/** How many agents have sessions here. With only one, its name tells no session from another. */
export const AgentCount = createContext(0);

export function AgentName({ session: { agent } }: { session: Session }) {
  if (use(AgentCount) < 2) return null;
  return (
    <span className="agent-name" title={agent}>
      {agent.split(' ')[0]}
    </span>
  );
}

export function Place({ session }: { session: Session }) {
  const { projectName, branch, folder } = session;
  return (
    <span className="place">
      <span className="place-project clip" title={folder}>
        {projectName}
      </span>
      <AgentName session={session} />
      {branch && (
        <span className="place-branch" title={branch}>
          <GitBranch />
          <span className="clip">{branch}</span>
        </span>
      )}
    </span>
  );
}

export function LeadBack({ session }: { session: Session }) {
  const { state, host, resumeCommand } = session;
  if (state === 'ended' && !resumeCommand) return null;
  const [icon, text, tip] =
    state === 'ended'
      ? [Copy, 'Resume', 'Copy resume command']
      : [FolderOpen, host ?? 'Folder', host ? `Open folder, running in ${host}` : 'Open folder'];
  return (
    <Button
      look="quiet"
      className="small"
      icon={icon}
      tip={tip}
      hint="o"
      aria-label={tip}
      onPress={() => leadBack(session)}
    >
      {text}
    </Button>
  );
}

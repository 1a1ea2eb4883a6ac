/** What the finders must know of a call beyond its `action`. It is read off the event, so it holds for stored ones too. */

import type { CallEvent } from './events.ts';

const AGENTS_OWN = /[\\/]\.claude[\\/](?:plans|projects)[\\/]/;

/** The agent's own plans and notes, which are no part of the project. */
export const isAgentsOwn = (path: string): boolean => AGENTS_OWN.test(path);

export const loadsTools = ({ tool }: CallEvent): boolean => tool === 'ToolSearch';

export const changesOrChecks = ({ action, checks, writes, moves, patchesAfter }: CallEvent): boolean =>
  action === 'edit' || !!checks || !!writes || !!moves || patchesAfter !== undefined;

/** A message to a teammate. One that only asks it to shut down has no summary. */
export const instructsTeammate = ({ tool, text }: CallEvent): boolean =>
  (tool === 'SendMessage' && text !== '') || /(?:send_input|followup_task)$/.test(tool);

/** As against a search, whose subject is no path. */
export const readsOneFile = ({ tool }: CallEvent): boolean => tool === 'Read';

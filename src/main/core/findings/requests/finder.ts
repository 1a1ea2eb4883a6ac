import type { Finder } from '../finder.ts';
import type { Move, Wish } from './candidates.ts';
import { closeRequests } from './closing.ts';
import { wishesIn } from './wishes.ts';

/** Only the person's messages are read here. The agent's are searched in closing, for the few words that matter. */
export const requests: Finder<Wish | Move> = {
  kind: 'request',
  find: (event) => (event.kind === 'person' ? wishesIn(event) : []),
  close: closeRequests,
};

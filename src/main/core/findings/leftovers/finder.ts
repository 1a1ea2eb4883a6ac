import type { Finder } from '../finder.ts';
import type { Left } from './candidates.ts';
import { closeLeftovers } from './closing.ts';
import { leftIn } from './left.ts';

export const leftovers: Finder<Left> = {
  kind: 'leftover',
  find: (event) => (event.kind === 'reply' ? leftIn(event) : []),
  close: closeLeftovers,
};

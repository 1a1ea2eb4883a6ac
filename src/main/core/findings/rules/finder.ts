import type { Finder } from '../finder.ts';
import type { Stated } from './candidates.ts';
import { closeRules } from './closing.ts';
import { statedIn } from './stated.ts';

export const rules: Finder<Stated> = {
  kind: 'rule',
  find: (event) => (event.kind === 'person' ? statedIn(event) : []),
  close: closeRules,
};

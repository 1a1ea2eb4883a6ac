import type { Finder } from '../finder.ts';
import { askedByTool, askedInProse } from './asked.ts';
import type { Asked, Said } from './candidates.ts';
import { closeQuestions } from './closing.ts';
import { saidIn } from './said.ts';

/** The person's messages are read here too, so that closing compares stored words and reads no text. */
export const questions: Finder<Asked | Said> = {
  kind: 'question',
  find(event) {
    if (event.kind === 'reply') return askedInProse(event);
    if (event.kind === 'ask') return [askedByTool(event)];
    return event.kind === 'person' && event.via !== 'built-in' && event.via !== 'shell' ? [saidIn(event)] : [];
  },
  close: closeQuestions,
};

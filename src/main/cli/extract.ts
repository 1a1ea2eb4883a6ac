import { extract as extractSession } from '../core/extract.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { printJson } from './output.ts';
import { sessionFrom } from './sessions.ts';

export const extract = (setup: Setup, given: string | undefined) =>
  caughtUp(setup, async (core) => {
    const session = await sessionFrom(core, given).catch((error) => {
      printJson({ error: 'NO_SESSION_FOUND' });
      throw error;
    });
    printJson(extractSession(core, session));
  });

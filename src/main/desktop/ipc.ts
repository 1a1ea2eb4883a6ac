import { ipcMain } from 'electron';
import { z } from 'zod';
import { CALL_CHANNEL, type Outcome } from '../../shared/bridge.ts';
import {
  type CoreOperation,
  type DesktopOperation,
  desktopOperations,
  type Handlers,
  operations,
} from '../../shared/operations.ts';
import { messageOf } from '../core/errors.ts';
import type { CoreClient } from './core-client.ts';
import { PAGE_ORIGIN } from './pages.ts';

const schemas = new Map(Object.entries({ ...operations, ...desktopOperations }));
// It writes to the path that it is given, and only the system's dialog may choose that.
schemas.delete('data.export');

/** The one door from the pages: it checks the sender and the input, and turns failures into values. */
export function answerPages(core: () => CoreClient, desktop: Handlers<DesktopOperation>): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: string, given: unknown): Promise<Outcome<unknown>> => {
    if (event.senderFrame?.origin !== PAGE_ORIGIN) return { ok: false, error: 'This page may not call Loose Ends.' };
    const parsed = schemas.get(name)?.input.safeParse(given);
    if (!parsed) return { ok: false, error: `There is no operation "${name}".` };
    if (!parsed.success) return { ok: false, error: z.prettifyError(parsed.error) };
    if (name in operations) return core().call(name as CoreOperation, parsed.data as never);
    try {
      return { ok: true, value: await desktop[name as DesktopOperation](parsed.data as never) };
    } catch (error) {
      return { ok: false, error: messageOf(error) };
    }
  });
}

import { join } from 'node:path';
import type { Store } from '../store/store.ts';

export const recordId = (session: string): string => `session-${session.replace(/[^\w.-]/g, '_')}`;

export const recordPath = ({ folder }: Store, session: string): string =>
  join(folder, 'records', 'compactions', `${recordId(session)}.json`);

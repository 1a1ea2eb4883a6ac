import { Notification } from 'electron';
import type { Route } from '../../shared/operations.ts';
import type { CoreClient } from './core-client.ts';
import { notify } from './notifications.ts';

/** A menu has nowhere to answer: success is a notification, and the window asks or says what went wrong. */
export async function exportFromTray(core: CoreClient, session: string, open: (route: Route) => void): Promise<void> {
  const outcome = await core.call('handoffs.save', { session, format: 'page' });
  const route = { view: 'handoff', session } as const;
  if (!outcome.ok || !outcome.value.saved) open({ ...route, exporting: true });
  else if (Notification.isSupported()) notify({ title: 'Handoff saved', body: outcome.value.path, route }, open);
  else open(route);
}

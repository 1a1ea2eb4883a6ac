import { Notification } from 'electron';
import type { Route } from '../../shared/operations.ts';
import { inert } from '../../shared/wording.ts';
import type { Notice } from '../core/live/endings.ts';
import { resourceFile } from './paths.ts';

/** A notification that nothing refers to is collected, and its click is lost. */
const kept: Notification[] = [];
const MOST_KEPT = 50;

/** Linux's notification servers read the body as markup. */
const asBody = (text: string) =>
  process.platform === 'linux' ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') : text;

export function notify({ title, body, route }: Notice, open: (route: Route) => void): void {
  const notification = new Notification({
    title: inert(title),
    body: asBody(inert(body)),
    icon: resourceFile('icon.png'),
  });
  notification.on('click', () => open(route));
  if (kept.push(notification) > MOST_KEPT) kept.shift();
  notification.show();
}

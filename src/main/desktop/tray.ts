import { Menu, type MenuItemConstructorOptions, type Rectangle, Tray } from 'electron';
import type { Outcome } from '../../shared/bridge.ts';
import type { Overview, Route } from '../../shared/operations.ts';
import type { SessionCard } from '../../shared/sessions.ts';
import { countOf, inert } from '../../shared/wording.ts';
import { resourceFile } from './paths.ts';

interface Actions {
  togglePopover(icon?: Rectangle): void;
  showPopover(icon?: Rectangle): void;
  open(route: Route): void;
  exportHandoff(session: string): void;
  quit(): void;
}

const isMac = process.platform === 'darwin';
const isLinux = process.platform === 'linux';
const MOST_MENU_SESSIONS = 5;
/** Enough to fill the menu, though sessions that run with nothing open come in between. */
export const TRAY_CARDS = 20;
const LABEL_LENGTH = 60;

const iconFor = (waiting: boolean) =>
  resourceFile('tray', `${waiting ? 'waiting' : 'quiet'}${isMac ? 'Template' : ''}.png`);

/** In a menu, a single ampersand would mark a shortcut key. */
const asLabel = (text: string) =>
  (text.length > LABEL_LENGTH ? `${text.slice(0, LABEL_LENGTH).toWellFormed()}…` : text).replaceAll('&', '&&');

/** What the tray shows, apart from how: it is redrawn only when this changes. */
function faceOf(outcome: Outcome<Overview>, sample: boolean) {
  if (!outcome.ok) return { count: 0, waiting: true, summary: 'Cannot read sessions', sessions: [], latest: [] };
  const { count, waiting, cards, skipped, progress } = outcome.value;
  const summary = [
    sample && 'Sample',
    count > 0 ? countOf(count, 'open item') : progress ? 'Reading sessions' : 'Nothing open',
    waiting > 0 && `${countOf(waiting, 'session')} waiting on you`,
    skipped > 0 && `${countOf(skipped, 'file')} not read`,
  ];
  const entryOf = ({ session }: SessionCard) => ({
    id: session.id,
    label: asLabel(inert(`${session.projectName}: ${session.title}`)),
  });
  const latest = cards.slice(0, MOST_MENU_SESSIONS).map(entryOf);
  const sessions = cards
    .filter(({ session, questions, others }) => session.state === 'waiting' || questions.length + others.length > 0)
    .slice(0, MOST_MENU_SESSIONS)
    .map(entryOf);
  return { count, waiting: count + waiting > 0, summary: summary.filter(Boolean).join(' · '), sessions, latest };
}

export function createTray(actions: Actions) {
  const tray = new Tray(iconFor(false));
  const bounds = () => (isLinux ? undefined : tray.getBounds());
  let menu: Menu | undefined;
  let shown = '';

  tray.setIgnoreDoubleClickEvents(true);
  tray.on('click', () => actions.togglePopover(bounds()));
  // On macOS a context menu would open on a left click too. Linux has no right-click event.
  tray.on('right-click', () => tray.popUpContextMenu(menu));

  function draw({ count, waiting, summary, sessions, latest }: ReturnType<typeof faceOf>): void {
    const entries: MenuItemConstructorOptions[] = [
      { label: summary, click: () => actions.showPopover(bounds()) },
      ...sessions.map(({ id, label }) => ({ label, click: () => actions.open({ view: 'sessions', session: id }) })),
      { type: 'separator' },
      {
        label: 'Export HANDOFF.md',
        enabled: latest.length > 0,
        submenu: latest.map(({ id, label }) => ({ label, click: () => actions.exportHandoff(id) })),
      },
      { label: 'Open Loose Ends', click: () => actions.open({ view: 'inbox' }) },
      { label: 'Settings', click: () => actions.open({ view: 'settings' }) },
      { type: 'separator' },
      { label: 'Quit', click: actions.quit },
    ];
    menu = Menu.buildFromTemplate(entries);
    if (isLinux) tray.setContextMenu(menu);
    if (isMac) tray.setTitle(count > 0 ? String(count) : '', { fontType: 'monospacedDigit' });
    tray.setImage(iconFor(waiting));
    tray.setToolTip(`Loose Ends: ${summary}`);
  }

  draw({ count: 0, waiting: false, summary: 'Reading sessions', sessions: [], latest: [] });
  return {
    bounds,
    update(overview: Outcome<Overview>, sample: boolean): void {
      const face = faceOf(overview, sample);
      if (JSON.stringify(face) !== shown) draw(face);
      shown = JSON.stringify(face);
    },
  };
}

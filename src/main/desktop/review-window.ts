import { app, type BrowserWindow } from 'electron';
import type { Route } from '../../shared/operations.ts';
import { openPage, signalPages } from './pages.ts';
import { lastPlace, rememberPlace } from './window-place.ts';

/** The main window. It exists only while it is open, since the app spends its life in the tray. */
export function createReviewWindow() {
  let window: BrowserWindow | null = null;
  let route: Route = { view: 'inbox' };

  function create(): void {
    const size = { width: 1120, height: 720, minWidth: 720, minHeight: 480 };
    const place = lastPlace();
    const created = openPage('review', { ...size, ...place?.bounds, title: 'Loose Ends', autoHideMenuBar: true });
    created.once('ready-to-show', () => {
      if (place?.isMaximized) created.maximize();
      created.show();
    });
    rememberPlace(created);
    created.once('closed', () => {
      window = null;
      route = { view: 'inbox' };
      app.dock?.hide();
    });
    window = created;
    void app.dock?.show();
  }

  return {
    route: () => route,
    open(to?: Route): void {
      route = to ?? route;
      if (!window) {
        create();
        return;
      }
      if (to) signalPages({ type: 'navigate', route });
      if (window.isMinimized()) window.restore();
      window.show();
    },
  };
}

import { type Rectangle, screen } from 'electron';
import { openPage } from './pages.ts';
import { placeNear } from './placement.ts';

const SIZE = { width: 380, height: 520 };
/** A click on the tray icon first takes the focus away, which has already hidden the popover. */
const SAME_CLICK_MS = 250;

/** Made at start-up and only ever hidden, so that it opens at once. */
export function createPopover(isQuitting: () => boolean) {
  const window = openPage('popover', {
    ...SIZE,
    title: 'Loose Ends popover',
    frame: false,
    resizable: false,
    minimizable: false,
    maximizable: false,
    fullscreenable: false,
    skipTaskbar: true,
    alwaysOnTop: true,
    // Otherwise it lays out and paints every change, and keeps each removed row until it is first shown.
    paintWhenInitiallyHidden: false,
  });
  window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true, skipTransformProcessType: true });
  let blurredAt = 0;
  window.on('blur', () => {
    if (window.isVisible()) blurredAt = Date.now();
    window.hide();
  });
  window.on('close', (event) => {
    if (isQuitting()) return;
    event.preventDefault();
    window.hide();
  });

  /** Linux does not say where the icon is, so the pointer stands in. Wayland places the window where it likes. */
  function show(icon?: Rectangle): void {
    const anchor = icon?.width ? icon : { ...screen.getCursorScreenPoint(), width: 0, height: 12 };
    window.setBounds(placeNear(anchor, SIZE, screen.getDisplayMatching(anchor).workArea));
    window.show();
    window.focus();
  }

  return {
    show,
    hide: () => window.hide(),
    toggle(icon?: Rectangle): void {
      if (window.isVisible()) window.hide();
      else if (Math.abs(Date.now() - blurredAt) > SAME_CLICK_MS) show(icon);
    },
  };
}

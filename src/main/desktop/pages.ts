import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, protocol, session } from 'electron';
import { type PageSignal, SIGNAL_CHANNEL } from '../../shared/bridge.ts';
import { builtFile, resourceFile } from './paths.ts';

const SCHEME = 'loose-ends';
export const PAGE_ORIGIN = `${SCHEME}://app`;

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
/** One folder and one plain file name, so that no request can leave the built pages. */
const PAGE_FILE = /^\/\w+\/\w[\w.-]*$/;

/** Must be called before the app is ready. */
export function lockDownPages(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function servePages(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Chromium would download a dictionary, and nothing leaves the machine.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  protocol.handle(SCHEME, async (request) => {
    const { pathname } = new URL(request.url);
    const type = TYPES[extname(pathname)];
    const body =
      type && PAGE_FILE.test(pathname) && (await readFile(builtFile('renderer', pathname)).catch(() => null));
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
  });
}

export function openPage(page: 'popover' | 'review', options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    icon: resourceFile('icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181b' : '#ffffff',
    ...options,
    webPreferences: {
      preload: builtFile('preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') window.reload();
  });
  // Loading is cut short when the window is closed at once, which is no failure.
  window.loadURL(`${PAGE_ORIGIN}/${page}/index.html`).catch(() => {});
  return window;
}

export function signalPages(signal: PageSignal): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send(SIGNAL_CHANNEL, signal);
}

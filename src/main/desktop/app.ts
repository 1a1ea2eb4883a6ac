import { join } from 'node:path';
import { app, dialog, Menu, nativeTheme, powerMonitor } from 'electron';
import { createDataFolder, createOwnFolder, dataFolderOf } from '../core/data-folder.ts';
import { messageOf } from '../core/errors.ts';
import { oneAtATime } from '../core/one-at-a-time.ts';
import { removeErased } from '../core/privacy/erase.ts';
import { startCore } from './core-client.ts';
import { exportFromTray } from './export-handoff.ts';
import { HIDDEN, keepInstallation, startsHidden } from './installation/switches.ts';
import { answerPages } from './ipc.ts';
import { shrinkHeapInLulls } from './lull.ts';
import { keepModelKey } from './model-key.ts';
import { notify } from './notifications.ts';
import { lockDownPages, servePages, signalPages } from './pages.ts';
import { builtFile } from './paths.ts';
import { createPopover } from './popover.ts';
import { createReviewWindow } from './review-window.ts';
import { sessionActions } from './session-actions.ts';
import { createShortcut } from './shortcut.ts';
import { createTray, TRAY_CARDS } from './tray.ts';

const wantsSample = process.argv.includes('--sample');

function run(): void {
  let isQuitting = false;
  const noteActivity = shrinkHeapInLulls();
  const modelKey = keepModelKey(dataFolderOf(process.env));
  const forkCore = (sample: boolean) =>
    startCore({
      script: builtFile('main', 'core.cjs'),
      sample,
      keyFor: modelKey.keyFor,
      changed() {
        noteActivity();
        signalPages({ type: 'changed' });
        void updateDesktop();
      },
      // If it went on, it would read every transcript again at once.
      async erased() {
        await core.stop();
        app.once('quit', () => removeErased(dataFolderOf(process.env)));
        app.quit();
      },
      notify: (notice) => notify(notice, review.open),
    });
  let core = forkCore(wantsSample);

  servePages();
  // macOS needs its menu for copy, paste and quit; elsewhere the default one only adds developer tools.
  const menus = process.platform === 'darwin' ? (['appMenu', 'editMenu', 'windowMenu'] as const) : [];
  const zoom = [
    ...(['resetZoom', 'zoomIn', 'zoomOut', 'close'] as const).map((role) => ({ role })),
    // Plus needs Shift on many keyboards, and people leave it out.
    { role: 'zoomIn' as const, accelerator: 'CommandOrControl+=', visible: false },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([...menus.map((role) => ({ role })), { label: 'View', submenu: zoom }]),
  );

  const review = createReviewWindow();
  const popover = createPopover(() => isQuitting);
  const tray = createTray({
    togglePopover: popover.toggle,
    showPopover: popover.show,
    open: review.open,
    exportHandoff: (session) => exportFromTray(core, session, review.open),
    quit: () => app.quit(),
  });
  const shortcut = createShortcut(() => popover.toggle(tray.bounds()));

  const updateDesktop = oneAtATime(async () => {
    const [overview, settings] = await Promise.all([
      core.call('overview', { limit: TRAY_CARDS }),
      core.call('settings.get', {}),
    ]);
    if (isQuitting) return;
    tray.update(overview, core.sample);
    if (!settings.ok) return;
    if (nativeTheme.themeSource !== settings.value.theme) nativeTheme.themeSource = settings.value.theme;
    if (shortcut.set(settings.value.shortcut)) signalPages({ type: 'changed' });
  });

  async function showSample(sample: boolean): Promise<void> {
    if (sample === core.sample) return;
    const previous = core;
    core = forkCore(sample);
    await previous.stop();
  }

  answerPages(() => core, {
    ...sessionActions(() => core),
    ...modelKey.operations,
    ...keepInstallation(),
    'app.status': () => ({
      version: app.getVersion(),
      platform: process.platform,
      sample: core.sample,
      shortcutWorks: shortcut.works(),
      route: review.route(),
    }),
    'app.showSample': ({ sample }) => showSample(sample),
    'app.quit': () => app.quit(),
    'popover.hide': popover.hide,
    'window.open': (route) => {
      popover.hide();
      review.open(route);
    },
  });

  // A tray can be hidden or missing, so every launch by hand shows the window.
  if (startsHidden()) app.dock?.hide();
  else review.open();
  app.on('activate', () => review.open());
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { sample, hidden } = data as { sample?: boolean; hidden?: boolean };
    if (sample) void showSample(true);
    if (!hidden) review.open();
  });
  app.on('browser-window-focus', () => core.refresh());
  powerMonitor.on('resume', () => core.refresh());
  app.on('window-all-closed', () => {});
  app.on('before-quit', () => {
    isQuitting = true;
    void core.stop();
  });
}

function start(): void {
  const dataFolder = dataFolderOf(process.env);
  createDataFolder(dataFolder);
  app.setName('Loose Ends');
  createOwnFolder(join(dataFolder, 'electron'));
  app.setPath('userData', join(dataFolder, 'electron'));
  if (!app.requestSingleInstanceLock({ sample: wantsSample, hidden: process.argv.includes(HIDDEN) })) {
    app.quit();
    return;
  }
  if (process.platform === 'win32') app.setAppUserModelId('app.loose-ends');
  lockDownPages();
  void app.whenReady().then(run);
}

try {
  start();
} catch (error) {
  dialog.showErrorBox('Loose Ends cannot start', messageOf(error));
  app.exit(1);
}

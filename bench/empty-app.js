// The least that a tray app with a popover and a background process can be.
import { fileURLToPath } from 'node:url';

if (process.type === 'utility') {
  process.parentPort.on('message', () => {});
} else {
  const { app, BrowserWindow, Tray, utilityProcess } = await import('electron');
  void app.whenReady().then(() => {
    globalThis.tray = new Tray(fileURLToPath(new URL('../resources/tray/quiet.png', import.meta.url)));
    globalThis.popover = new BrowserWindow({ show: false, width: 380, height: 520 });
    utilityProcess.fork(fileURLToPath(import.meta.url));
    return globalThis.popover.loadURL('data:text/html,Nothing');
  });
}

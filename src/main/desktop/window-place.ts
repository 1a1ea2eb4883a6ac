import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { replaceFile } from '../core/replace-file.ts';
import { fitInto } from './placement.ts';

// Electron's own `windowStatePersistence` is experimental, and missing from the oldest version that we run on.
const Place = z.object({
  bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32().positive(), height: z.int32().positive() }),
  isMaximized: z.boolean(),
});
const SETTLE_MS = 500;

const placeFile = () => join(app.getPath('userData'), 'window.json');

/** Where the window last stood, brought onto a screen that is there now. */
export function lastPlace(): z.infer<typeof Place> | undefined {
  try {
    const { bounds, isMaximized } = Place.parse(JSON.parse(readFileSync(placeFile(), 'utf8')));
    return { bounds: fitInto(bounds, screen.getDisplayMatching(bounds).workArea), isMaximized };
  } catch {
    return undefined;
  }
}

export function rememberPlace(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || !window.isVisible() || window.isMinimized()) return;
    try {
      replaceFile(placeFile(), JSON.stringify({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }));
    } catch {
      // A full disk is no reason to keep a window from closing.
    }
  }

  // Logging out may end the app without closing the window.
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  }

  window.on('move', saveSoon).on('resize', saveSoon).on('close', save);
}

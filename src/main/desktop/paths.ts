import { join } from 'node:path';
import { app } from 'electron';

export const builtFile = (...path: string[]): string => join(app.getAppPath(), 'out', ...path);

/** Icons are not bundled, because macOS goes by their file names. */
export const resourceFile = (...path: string[]): string => join(app.getAppPath(), 'resources', ...path);

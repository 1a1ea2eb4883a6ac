import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Real transcripts are other people's, so they live beside the checkout and not in it. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
export const hasSharedData = existsSync(sharedPath('transcripts'));
export const NO_SHARED_DATA = 'Skipped: there is no ../shared folder with real transcripts beside this checkout.';

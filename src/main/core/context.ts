import type { Settings } from '../../shared/settings.ts';
import type { Source } from './folders.ts';
import type { Indexer } from './indexer/indexer.ts';
import type { Liveness } from './live/liveness.ts';
import type { Store } from './store/store.ts';

/** What operations work with. */
export interface Context {
  store: Store;
  indexer: Indexer;
  liveness: Liveness;
  now(): number;
  settings(): Settings;
  sources(): readonly Source[];
  settingsFile: string;
  /** The sessions are made up, so nothing may be written outside the store's folder. */
  sample: boolean;
  reloadSettings(): Promise<void>;
  /** What the person should be told about the program itself. */
  notices(): string[];
  addNotice(notice: string): void;
}

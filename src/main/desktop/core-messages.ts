import type { Outcome } from '../../shared/bridge.ts';
import type { CoreOperation } from '../../shared/operations.ts';
import type { Notice } from '../core/live/endings.ts';

export type ToCore =
  | { type: 'call'; id: number; name: CoreOperation; input: unknown }
  | { type: 'refresh' }
  | { type: 'stop' }
  | { type: 'key'; id: number; key: string | undefined };

export type FromCore =
  | { type: 'outcome'; id: number; outcome: Outcome<unknown> }
  | { type: 'changed' }
  | { type: 'erased' }
  | { type: 'key-wanted'; id: number; destination: string }
  | { type: 'notice'; notice: Notice };

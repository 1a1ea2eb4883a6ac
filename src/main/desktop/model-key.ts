import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import type { modelKeyOperations } from '../../shared/models.ts';
import type { Handlers } from '../../shared/operations.ts';
import { replaceFile } from '../core/replace-file.ts';

interface Key {
  destination: string;
  key: string;
}

/**
 * Without a keyring, Linux "encrypts" with a password that is the same everywhere. The synchronous calls are the ones
 * that the backend's name is known to describe, and the only ones in Electron 41.
 */
const canEncrypt = () =>
  process.platform !== 'linux' || !['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend());

/** Keeps the one API key. The keychain is not touched until a key is typed, or a saved one is needed. */
export function keepModelKey(dataFolder: string) {
  const path = join(dataFolder, 'model-key');
  let held: Key | undefined;

  function keyFor(destination: string): string | undefined {
    try {
      if (!held && existsSync(path)) held = JSON.parse(safeStorage.decryptString(readFileSync(path)));
    } catch {
      // The keychain is locked, or the file is from another machine. Settings then says that there is no key.
    }
    return held?.destination === destination ? held.key : undefined;
  }

  function forget(): void {
    held = undefined;
    rmSync(path, { force: true });
  }

  const operations: Handlers<keyof typeof modelKeyOperations> = {
    'modelKey.status': ({ destination }) => ({
      kept: keyFor(destination) ? (existsSync(path) ? 'encrypted' : 'until-quit') : null,
      canEncrypt: canEncrypt(),
    }),
    'modelKey.set'(typed) {
      forget();
      held = typed;
      if (canEncrypt() && safeStorage.isEncryptionAvailable())
        replaceFile(path, safeStorage.encryptString(JSON.stringify(typed)));
    },
    'modelKey.forget': forget,
  };
  return { keyFor, operations };
}

import { globalShortcut } from 'electron';

export function createShortcut(onPress: () => void) {
  let current = '';
  let works = true;
  return {
    works: () => works,
    /** Returns whether that is a change. An empty accelerator means none. */
    set(accelerator: string): boolean {
      if (accelerator === current) return false;
      current = accelerator;
      globalShortcut.unregisterAll();
      try {
        works = !accelerator || globalShortcut.register(accelerator, onPress);
      } catch {
        // Electron throws on an accelerator that it cannot parse.
        works = false;
      }
      return true;
    },
  };
}

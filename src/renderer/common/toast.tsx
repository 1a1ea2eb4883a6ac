import { CircleAlert, X } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { Button } from './button.tsx';

interface Toast {
  text: string;
  failed?: boolean;
  undo?: () => void;
}

const SHOWN_MS = 8000;
const listeners = new Set<() => void>();
let current: Toast | null = null;
let timer: number | undefined;

/** A failure stays until it is closed or replaced. */
export function showToast(toast: Toast | null) {
  current = toast;
  clearTimeout(timer);
  if (toast && !toast.failed) timer = setTimeout(() => showToast(null), SHOWN_MS);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toasts() {
  const toast = useSyncExternalStore(subscribe, () => current);
  return (
    <div className="toasts" role="status">
      {toast && (
        <div className="toast" role={toast.failed ? 'alert' : undefined}>
          {toast.failed && <CircleAlert className="danger" />}
          <span className="toast-text">{toast.text}</span>
          {toast.undo && (
            <Button look="quiet" className="accent" hint="mod+z" onPress={toast.undo}>
              Undo
            </Button>
          )}
          <Button look="quiet" icon={X} aria-label="Close message" onPress={() => showToast(null)} />
        </div>
      )}
    </div>
  );
}

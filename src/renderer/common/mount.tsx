import { notifyManager, QueryClientProvider } from '@tanstack/react-query';
import { Component, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queries, refresh } from './ask.ts';
import { keepReadingOrder } from './reading-order.ts';
import { Failure } from './states.tsx';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/states.css';
import './styles/session.css';

class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });

  override render() {
    const { error } = this.state;
    return error ? <Failure what="this page" error={error} retry={() => location.reload()} /> : this.props.children;
  }
}

/** A page that does not follow changes while hidden catches up when it is shown. */
export function mount(page: ReactNode, { followWhileHidden }: { followWhileHidden: boolean }) {
  // The default is a timer, and a hidden page's timers are held back for up to a minute.
  notifyManager.setScheduler(queueMicrotask);
  window.looseEnds.subscribe(({ type }) => {
    if (type === 'changed' && (followWhileHidden || !document.hidden)) void refresh();
  });
  keepReadingOrder(document.body);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queries}>
        <Boundary>{page}</Boundary>
      </QueryClientProvider>
    </StrictMode>,
  );
}

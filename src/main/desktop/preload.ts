import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, CALL_CHANNEL, type PageSignal, SIGNAL_CHANNEL } from '../../shared/bridge.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  subscribe(listener) {
    const forward = (_: unknown, signal: PageSignal) => listener(signal);
    ipcRenderer.on(SIGNAL_CHANNEL, forward);
    return () => void ipcRenderer.off(SIGNAL_CHANNEL, forward);
  },
};

contextBridge.exposeInMainWorld('looseEnds', bridge);

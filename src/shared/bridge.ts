import type { Input, Operation, Output, Route } from './operations.ts';

/** Failures cross process boundaries as values, because a thrown error loses its shape on the way. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: string };

/** `changed`: ask again for whatever is on screen. `navigate`: the window should show this. */
export type PageSignal = { type: 'changed' } | { type: 'navigate'; route: Route };

/** All that a page can reach, as `window.looseEnds`. */
export interface Bridge {
  call<Name extends Operation>(name: Name, input: Input<Name>): Promise<Outcome<Output<Name>>>;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (signal: PageSignal) => void): () => void;
}

export const CALL_CHANNEL = 'loose-ends:call';
export const SIGNAL_CHANNEL = 'loose-ends:signal';

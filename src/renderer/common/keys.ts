import { useEffect, useEffectEvent } from 'react';

/** By key, such as `d`, `?`, `shift+j` or `mod+z`. A handler returns false to leave the key to the browser. */
export type KeyMap = Record<string, ((event: KeyboardEvent) => unknown) | undefined>;

const OWNS_ITS_KEYS = '[role=dialog], [role=menu], [data-owns-keys]';
const TEXT_FIELDS = 'input:not([type=checkbox]), textarea';
/** No text field has a use for these, so they also lead out of one. */
const CHANGES_VIEW = /^mod\+[\d,]$/;
const OWNS_ARROWS = '[role=radiogroup]';

function nameOf(event: KeyboardEvent): string {
  // On a layout without Latin letters, the key's place stands in for its letter.
  const isForeign = /^\p{L}$/u.test(event.key) && !/^[a-z]$/i.test(event.key);
  const key = (isForeign ? event.code.replace('Key', '') : event.key).toLowerCase();
  const shift = event.shiftKey && /^[a-z]/.test(key);
  return `${event.ctrlKey || event.metaKey ? 'mod+' : ''}${shift ? 'shift+' : ''}${key === ' ' ? 'space' : key}`;
}

export function useKeys(keys: KeyMap) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || isWithin(event, OWNS_ITS_KEYS)) return;
    if (isWithin(event, TEXT_FIELDS) && !CHANGES_VIEW.test(nameOf(event))) return;
    if (/^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key) && isWithin(event, OWNS_ARROWS)) return;
    const handler = keys[nameOf(event)];
    if (handler && handler(event) !== false) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    // Captured, because a focused React Aria control stops the keys that it does not use too.
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
}

export const isWithin = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** Moves the focus to the next or previous of `selector`'s elements. */
export function stepFocus(selector: string, by: 1 | -1) {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)].filter((stop) => stop.checkVisibility());
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const lies = (stop: HTMLElement) => (document.activeElement ?? document.body).compareDocumentPosition(stop) & side;
  const next = by > 0 ? stops.find(lies) : stops.findLast(lies);
  next?.focus({ preventScroll: true, focusVisible: true });
  next?.scrollIntoView({ block: 'nearest' });
}

/** For a key that must not run down a whole list when it is held. */
export const once = (action: () => unknown) => (event: KeyboardEvent) => {
  if (!event.repeat) action();
};

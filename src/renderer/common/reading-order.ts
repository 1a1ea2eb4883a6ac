import { REORDERING } from '../../shared/wording.ts';

function disarm(node: Node): void {
  if (node instanceof HTMLTextAreaElement || node.parentNode instanceof HTMLTextAreaElement) return;
  const holder = node instanceof Element ? node.getAttributeNode('title') : node;
  if (holder?.nodeValue?.match(REORDERING)) holder.nodeValue = holder.nodeValue.replace(REORDERING, '\ufffd');
  node.childNodes.forEach(disarm);
}

/**
 * Shows a mark for each character that would turn text round, before it is painted. No style switches these off, and
 * the data must keep them: a path is also an id.
 */
export function keepReadingOrder(root: Element): void {
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(disarm);
  }).observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ['title'] });
}

import axe from 'axe-core';

/** Runs in the page. Names what is cut off without an ellipsis, scrolls sideways, or is too low to read in. */
function misfits() {
  const LOWEST_PANE = 48;
  const found = new Set();
  const report = (fault, element) => found.add(`${fault}: .${element.className} “${element.textContent.slice(0, 30)}”`);
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';

  function checkEdges(element, box) {
    let canScrollTo = false;
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.clipPath !== 'none' || style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return;
      const isFixed = style.position === 'fixed';
      if (style.overflowX === 'visible' && !isFixed) continue;
      const edge = outer.getBoundingClientRect();
      canScrollTo ||= scrolls(style.overflowY);
      if (box.left < edge.left - 1 || box.right > edge.right + 1) report('Cut at the side', element);
      if (!canScrollTo && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1))
        report('Cut above or below', element);
      if (isFixed) return;
    }
  }

  for (const element of document.body.querySelectorAll('*')) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const { overflowX, overflowY } = getComputedStyle(element);
    if (scrolls(overflowX) && element.scrollWidth > element.clientWidth + 1) report('Scrolls sideways', element);
    if (scrolls(overflowY) && element.clientHeight < Math.min(LOWEST_PANE, element.scrollHeight - 1))
      report('Too low', element);
    if (element.matches('button, input, textarea')) checkEdges(element, element.getBoundingClientRect());
    if (element.matches('textarea')) continue;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const text = document.createRange();
      text.selectNode(node);
      checkEdges(element, text.getBoundingClientRect());
    }
  }
  return [...found];
}

async function violations() {
  const results = await globalThis.axe.run({ resultTypes: ['violations'] });
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

/** All that is wrong with the page as it stands: by axe's default rules, and in how it fits its window. */
export async function faultsOf(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  return [...(await page.evaluate(violations)), ...(await page.evaluate(misfits))];
}

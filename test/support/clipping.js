/** Runs in the page. Gives every text on show, and what is clipped, in each `[data-screen]`. */
export function inspectScreens() {
  const HOLDERS = 'button, .chip, .caption, .dialog, .mode, td, [data-screen] > *';
  const SCROLLERS = '.page, .list, .prose';
  // Chinese and Japanese may break between any two characters.
  const WORDS =
    /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]|[^\s\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Pd}/]+/gu;
  const SLACK = 1;
  const pen = document.createElement('canvas').getContext('2d');
  const range = document.createRange();
  const nameOf = (element) => element.classList[0] ?? element.localName;
  const [texts, faults] = [[], new Set()];

  /** The edges that a text inside `element` has to stay within. */
  function boundsIn(element, style, outer) {
    const isScroller = element.matches(SCROLLERS);
    if (style.overflow === 'visible' && !element.matches(HOLDERS)) return outer;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const bounds = [...outer, { name: nameOf(element), left, right, top, bottom }];
    return isScroller
      ? bounds.map((one) => ({ ...one, top: -Infinity, bottom: Infinity }))
      : bounds;
  }

  function checkText(node, style, bounds, report) {
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const { 0: word, index } of node.data.matchAll(WORDS)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (rects.some(({ top }) => top > rects[0].top + rects[0].height / 2))
        report(`"${word}" is broken`);
      // A font's box is taller than most letters and shorter than some, so the ink is what counts.
      const ink = pen.measureText(word);
      for (const { left, right, top } of rects) {
        const baseline = top + ink.fontBoundingBoxAscent;
        const crossed = bounds.findLast(
          (edge) =>
            left < edge.left - SLACK ||
            right > edge.right + SLACK ||
            baseline - ink.actualBoundingBoxAscent < edge.top - SLACK ||
            baseline + ink.actualBoundingBoxDescent > edge.bottom + SLACK,
        );
        if (crossed) report(`"${node.data.trim()}" leaves its ${crossed.name}`);
      }
    }
  }

  function checkBox(element, report) {
    if (element.matches('.dialog') && element.scrollHeight > element.clientHeight + SLACK)
      report('the dialog scrolls');
    if (!element.matches('.tools')) return;
    const tops = [...element.querySelectorAll('button')].map((tool) => tool.offsetTop);
    if (new Set(tops).size > 1) report('the tools are not one row');
  }

  function visit(element, outer, report) {
    const style = getComputedStyle(element);
    if (element.matches('.unseen, svg, style') || style.display === 'none') return;
    // A board that is hidden until Start, or shrunk beside its result, has no text to read.
    if (element.matches('.stage') && style.opacity === '0') return;
    if (element.matches('.board') && style.transform !== 'none') return;
    checkBox(element, report);
    const bounds = boundsIn(element, style, outer);
    const assigned = element.assignedNodes?.() ?? [];
    for (const node of assigned.length ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (node instanceof Element) visit(node, bounds, report);
      else if (node instanceof Text && node.data.trim() && style.visibility === 'visible') {
        texts.push(node.data.trim());
        checkText(node, style, bounds, report);
      }
    }
  }

  for (const screen of document.querySelectorAll('[data-screen]'))
    visit(screen, [], (fault) => faults.add(`${screen.dataset.screen}: ${fault}`));
  return { texts, faults: [...faults] };
}

import { slowPhone } from './slow-phone.js';

/** Runs in the page before its own scripts. A button that is guarded against stray presses does not work yet. */
function watchFor(sign) {
  const isPlayable = () => {
    const root = document.getElementById('g')?.shadowRoot ?? document;
    return root.querySelector(sign) && !root.querySelector('[data-guarded]');
  };
  window.playable = new Promise((resolve) => {
    // An observer of sizes is called after every animation callback of its frame, and a task
    // queued from there runs once that frame has been painted.
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => resolve(performance.now());
    const endOfFrame = new ResizeObserver(() => {
      endOfFrame.disconnect();
      if (isPlayable()) afterPaint.port2.postMessage(0);
      else requestAnimationFrame(look);
    });
    const look = () => endOfFrame.observe(document.documentElement);
    const begin = () => requestAnimationFrame(document.body ? look : begin);
    begin();
  });
}

/** A new tab on the slow phone, whose `playable` gives the time until `sign` was painted. */
export async function watchingTab(context, sign) {
  const page = await context.newPage();
  await slowPhone(page, { hasSlowNetwork: true });
  await page.evaluateOnNewDocument(watchFor, sign);
  return page;
}

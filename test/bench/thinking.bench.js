// What the AIs and the largest layout cost a page.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ready, startSite } from '../support/site.js';
import { median, quantile, report } from './report.js';

const site = await startSite();

/** Runs in the page: the longest wait of a task that is queued again and again while `work` runs. */
async function timeWork(code) {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    setTimeout(() => port2.postMessage(0));
  };
  port2.postMessage(0);
  const start = performance.now();
  await eval(code);
  port1.close();
  return { took: performance.now() - start, longest };
}

const THINKING = {
  'game-2048': ['', 'for (let move = 0; move < 30; move++) game.play(await game.hint())'],
  'game-reversi': [
    'level="6" moves="f5d6c3d3c4f4f6f3e6e7"',
    `for (let move = 0; move < 3; move++) {
      game.play(game.legalMoves()[0]);
      await new Promise((resolve) => game.addEventListener('game-move', resolve, { once: true }));
    }`,
  ],
  'triple-tiles': [
    'level="8"',
    'for (let move = 0; move < 30; move++) game.play(await game.hint())',
  ],
};

for (const [tag, [attributes, work]] of Object.entries(THINKING)) {
  for (const [where, policy] of [
    ['in a worker', 'worker-src blob:'],
    ['on the main thread', "worker-src 'none'"],
  ]) {
    const rounds = [];
    while (rounds.length < 5) {
      const page = await site.open(
        `${site.loader}<${tag} seed="a" sound="none" ${attributes}></${tag}>`,
        { headers: { 'content-security-policy': policy } },
      );
      await ready(page, tag);
      await page.evaluate('game.focus(), game.updateComplete');
      const known = page.requests.length;
      const first = await page.evaluate(timeWork, 'game.hint()');
      const rest = await page.evaluate(timeWork, `(async () => { ${work} })()`);
      const files = page.requests
        .slice(known)
        .filter((url) => url.endsWith('.js'))
        .map((url) => `dist${new URL(url).pathname}`);
      const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
      rounds.push({ first: first.took, longest: Math.max(first.longest, rest.longest), bytes });
      await page.close();
    }
    const of = (name) => rounds.map((round) => round[name]);
    const figures = `${(median(of('bytes')) / 1000).toFixed(1)} kB fetched, first hint in ${median(of('first')).toFixed(0)} ms, longest task ${Math.max(...of('longest')).toFixed(0)} ms`;
    report(`<${tag}> ${where}`, figures);
  }
}

const layout = Array.from({ length: 1200 }, (_, index) => {
  const layer = Math.floor(index / 100);
  return [(index % 10) + (layer % 2) / 2, (Math.floor(index / 10) % 10) + (layer % 2) / 2, layer];
});
const page = await site.open(
  `${site.loader}<triple-tiles seed="a" sound="none" layout="${JSON.stringify(layout)}"></triple-tiles>`,
);
await ready(page, 'triple-tiles');
const picks = await page.evaluate(async () => {
  const { game } = window;
  const times = [];
  for (const pick of game.state.plan.slice(0, 100)) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    game.play({ pick });
    await game.updateComplete;
    game.shadowRoot.querySelector('[part~=tile]').getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
});
report(
  'A pick among 1,200 tiles, with style and layout',
  `median ${median(picks).toFixed(1)} ms, 95% within ${quantile(picks, 0.95).toFixed(1)} ms`,
  '95% within 16 ms',
);
await site.close();

// Asks WordPress who the reader is, then shows the games that wait for that, and keeps their token fresh.

/** WordPress strips this tag from what an author writes, so only the plugin can have made one. */
const WAITING = 'template[data-arcade-sign-in]';
const PATIENCE_MS = 15_000;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 5 * 60_000;

const games = new Set();
const address = document.querySelector(WAITING)?.dataset.arcadeSignIn;
let answer;
/** The answer whose token the server has refused, as each game of the page will say. */
let refused;
let isAsking = false;
let timer;
/** It grows with each failure, so that a wrong secret or a site that is down is not asked without end. */
let waitMs = 0;
let failedAt = 0;

function loginLink({ address, words }) {
  const href = new URL(address, location.href);
  href.searchParams.set('redirect_to', location.href);
  return Object.assign(document.createElement('a'), { slot: 'start', href, textContent: words });
}

function signIn(game) {
  const { token, boards, login } = answer;
  // A cached page may still name the server that the site had before.
  const isOurs = game.getAttribute('server').replace(/[\w-]+$/, '') === boards;
  if (token && isOurs) game.setAttribute('player-token', token);
  else game.removeAttribute('player-token');
  const link = game.querySelector('a[slot=start]');
  if (token) link?.remove();
  else if (!link) game.append(loginLink(login));
}

function showWaitingGames() {
  for (const template of document.querySelectorAll(WAITING)) {
    for (const game of template.content.querySelectorAll('[server]')) {
      games.add(game);
      signIn(game);
    }
    template.parentElement.replaceChildren(template.content);
  }
}

function askIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(ask, ms);
}

function askAfterFailure() {
  const isFirst = Date.now() - failedAt > 2 * LONGEST_WAIT_MS;
  waitMs = isFirst ? 0 : Math.min(Math.max(2 * waitMs, FIRST_WAIT_MS), LONGEST_WAIT_MS);
  failedAt = Date.now();
  askIn(waitMs);
}

async function ask() {
  if (isAsking) return;
  isAsking = true;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address, { method: 'POST', signal });
    if (!response.ok) throw Error(`It answered ${response.status}.`);
    answer = await response.json();
    games.forEach(signIn);
    showWaitingGames();
    askIn((answer.seconds * 1000) / 2);
  } catch (error) {
    console.warn(`WordPress did not say who the reader is. ${error}`);
    for (const note of document.querySelectorAll(`${WAITING} + p`)) note.hidden = false;
    askAfterFailure();
  }
  isAsking = false;
}

if (address) {
  void ask();
  // The reader may have logged in or out in another tab, or the device may have slept.
  document.addEventListener('visibilitychange', () => document.hidden || ask());
  addEventListener('online', ask);
  addEventListener('game-error', ({ target, detail }) => {
    if (!games.has(target) || detail.reason !== 'bad-token' || refused === answer) return;
    refused = answer;
    askAfterFailure();
  });
  // A theme may add posts as the reader scrolls.
  new MutationObserver(() => answer && showWaitingGames()).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

// Starts WebKitGTK on a display of its own, and speaks WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { webKitPaths } from '../../../tools/browser.js';
import { freePort } from './free-port.js';

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw Error(`WebKit refused ${url}: ${value.error}. ${value.message}`);
  return value;
}

async function untilListening(origin) {
  for (let tries = 300; ; tries--) {
    try {
      return await request('GET', `${origin}/status`);
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(100);
    }
  }
}

export async function startWebKit() {
  const paths = webKitPaths();
  const home = mkdtempSync(join(tmpdir(), 'arcade-webkit-'));
  // The window cannot be narrower than its toolbar, which is usually wider than a phone.
  mkdirSync(join(home, 'gtk-3.0'));
  writeFileSync(
    join(home, 'gtk-3.0/gtk.css'),
    '* { min-width: 0; margin: 0; border: 0; padding: 0; }',
  );
  const groups = [];
  // A process group each, so that the browser's own children end with it.
  const start = (program, args, options) => {
    const child = spawn(program, args, { detached: true, stdio: 'ignore', ...options });
    groups.unshift(child.pid);
    return child;
  };
  const kill = () => {
    for (const group of groups.splice(0)) {
      try {
        process.kill(-group);
      } catch {
        // It has ended already.
      }
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', kill);

  // With no window manager, the focus is where the pointer rests: mid-screen. A small screen keeps
  // that inside the window at every size.
  const screen = ['-displayfd', '1', '-screen', '0', '400x300x24', '-nolisten', 'tcp'];
  const { stdout } = start(paths.display, screen, { stdio: ['ignore', 'pipe', 'ignore'] });
  const display = `:${String((await once(stdout, 'data'))[0]).trim()}`;
  const port = await freePort();
  start(paths.driver, [`--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: display,
      GDK_BACKEND: 'x11',
      XDG_CACHE_HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
      NO_AT_BRIDGE: '1',
      // Without a GPU, compositing runs on emulated OpenGL and is far slower than none.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const origin = `http://127.0.0.1:${port}`;
  await untilListening(origin);
  const { sessionId } = await request('POST', `${origin}/session`, { capabilities: {} });
  const session = `${origin}/session/${sessionId}`;

  return {
    send: (method, path, body) => request(method, session + path, body),
    stop: () => request('DELETE', session).finally(kill),
  };
}

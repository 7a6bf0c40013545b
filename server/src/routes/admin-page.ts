import { readFile } from 'node:fs/promises';
import type { App } from '../http/app-type.js';
import { serveFolder } from '../site/files.js';

/** The form controls fetch their icons from `data:`, and a preview shows the owner's pictures. */
const POLICY = [
  "default-src 'self'",
  "connect-src 'self' data:",
  'img-src * data: blob:',
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The page holds no data of its own. */
export function adminPage(app: App): void {
  // Its addresses are relative, so that a proxy can serve it under any path.
  app.get('/admin/', (call) => call.redirect('../admin'));
  app.get('/admin', async (call) => {
    const page = await readFile(new URL('./admin.html', import.meta.url), 'utf8');
    return call.html(page, 200, {
      'content-security-policy': POLICY,
      'referrer-policy': 'no-referrer',
    });
  });
  serveFolder(app, 'admin');
}

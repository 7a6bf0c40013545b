// A board's own page, with its game and its list.
import { createHash } from 'node:crypto';
import { html as markup, raw } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import type { BoardConfig } from '../config/board.js';
import { tagOf } from '../config/tags.js';
import type { App } from '../http/app-type.js';
import type { Services } from '../services.js';
import { PLAY_STYLES } from './play-styles.js';
import { descriptionOf, titleOf } from './wording.js';

type Markup = HtmlEscapedString | Promise<HtmlEscapedString>;

interface Page {
  title: string;
  description: string;
  lang: string;
  theme: string;
  styles: string;
  main: Markup;
}

/** Any site may frame it. The owner's pictures may be anywhere. */
function policyOf({ styles }: Page): string {
  return [
    "default-src 'self'",
    `style-src 'self' 'sha256-${createHash('sha256').update(styles).digest('base64')}'`,
    'img-src * data: blob:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Its addresses are relative, so that a proxy can serve it under any path. */
function documentOf({ title, description, lang, theme, styles, main }: Page): Markup {
  return markup`<!doctype html>
<html lang="${lang}" data-theme="${theme}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta name="twitter:card" content="summary">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../arcade/arcade.css">
<style>${raw(styles)}</style>
<script type="module" src="../arcade/arcade.js"></script>
</head>
<body><main>${main}</main></body>
</html>
`;
}

function notice(title: string, description: string): Page {
  const main = markup`<div class="notice"><h1>${title}</h1><p>${description}</p></div>`;
  return { title, description, lang: 'en', theme: 'auto', styles: PLAY_STYLES, main };
}

function gamePage(board: BoardConfig, tag: string): Page {
  const [title, description] = [titleOf(board), descriptionOf(board)];
  const { lang = 'en', ...look } = board.look.attributes;
  const { theme = 'auto' } = look;
  const server = `../v1/boards/${board.name}`;
  const attributes = Object.entries({ label: title, keys: 'page', share: '', ...look, server }).map(
    ([name, value]) => markup` ${name}="${value}"`,
  );
  const colours = Object.entries(board.look.styles).map(([name, value]) => `${name}:${value};`);
  const main = markup`
<${tag} id="game"${attributes}><noscript>This game needs JavaScript.</noscript></${tag}>
<div>
<header><h1 dir="auto">${title}</h1><p dir="auto">${description}</p></header>
${board.seats === 1 ? markup`<score-board for="game" leagues theme="${theme}"></score-board>` : ''}
</div>`;
  return {
    title,
    description,
    lang,
    theme,
    styles: `${PLAY_STYLES}html{${colours.join('')}}`,
    main,
  };
}

export function playPage(app: App, { boards }: Services): void {
  app.get('/play/:board/', (call) => {
    const { board } = call.req.param();
    return call.redirect(`../${encodeURIComponent(board)}${new URL(call.req.url).search}`);
  });
  app.get('/play/:board', (call) => {
    const board = boards.get(call.req.param('board'));
    const tag = board && tagOf(board.game)?.tagName;
    const page = tag
      ? gamePage(board, tag)
      : board
        ? notice('This game is played elsewhere', 'Look for it on the site that made it.')
        : notice('There is no game here', 'Check the link, or ask whoever gave it to you.');
    return call.html(documentOf(page), tag ? 200 : 404, {
      'content-security-policy': policyOf(page),
    });
  });
}

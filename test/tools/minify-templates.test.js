import { expect, it } from 'vitest';
import { minifyTemplates } from '../../tools/minify-templates.js';

/** What a tag receives from a template once it is minified, with `$` for each hole. */
async function minified(tag, text) {
  const source = `${tag}\`${text}\``;
  const result = await minifyTemplates().transform.handler(source, '/src/element.ts');
  const run = new Function(tag, 'x', `return ${result?.code ?? source}`);
  return run((strings) => strings.join('$'));
}

it.each([
  ['selectors', '.a * .b > .c :hover { top: 0; }', '.a * .b>.c :hover{top:0}'],
  ['strings', "a { content: 'a, b ( c ) / d * e'; }", 'a{content:"a, b ( c ) / d * e"}'],
  ['letters beyond ASCII', "a { content: '×'; }", 'a{content:"×"}'],
  ['escapes of either language', String.raw`a { content: '\\d7 \u00d7'; }`, 'a{content:"××"}'],
  ['backslashes', String.raw`.a\\:b { content: '\\\\'; }`, String.raw`.a\:b{content:"\\"}`],
  ['what would end a template', "a { content: '\\` \\${x}'; }", 'a{content:"` ${x}"}'],
  [
    'separate transforms',
    'a { transform: scale(2); translate: 1px 2px; }',
    'a{transform:scale(2);translate:1px 2px}',
  ],
  [
    'recent at-rules',
    '@container (width > 9px) { @starting-style { a { top: calc(1px - var(--a)); } } }',
    '@container (width > 9px){@starting-style{a{top:calc(1px - var(--a))}}}',
  ],
  [
    'recent colours',
    'a { color: light-dark(red, oklch(from var(--a) l c h)); }',
    'a{color:light-dark(red,oklch(from var(--a) l c h))}',
  ],
  [
    'the spaces that a custom property needs',
    'a { --a: min( 1em * 2 - 3px / 5, 4px ) 6px; --b: ; --c: "d, e"; content: ";--f: g;"; }',
    'a{--a: min( 1em * 2 - 3px / 5, 4px ) 6px;--b: ;--c: "d, e";content:";--f: g;"}',
  ],
  ['holes', '${x} a { margin: ${x}px ${x}; }', '$ a { margin: $px $; }'],
])('css keeps %s', async (_, text, expected) => {
  expect(await minified('css', text)).toBe(expected);
});

it.each([
  [
    'bindings',
    'html',
    '<p\n  .style=${x}\n  .tabIndex=${x}\n  ?hidden=${x}\n  @myEvent=${x}\n  ${x}\n></p>',
    '<p .style=$ .tabIndex=$ ?hidden=$ @myEvent=$ $></p>',
  ],
  [
    'values',
    'html',
    '<img\n  alt=""\n  title="a,  b > ×"\n  style="top: ${x}px"\n>',
    '<img alt="" title="a,  b > ×" style="top: $px">',
  ],
  [
    'spaces between inline things',
    'html',
    ' <b>a</b>\n  <my-tag></my-tag>\n  <slot></slot>\n  ${x}\n  ${x}&nbsp;\\\\ ',
    ' <b>a</b> <my-tag></my-tag> <slot></slot> $ $&nbsp;\\ ',
  ],
  ['preformatted text', 'html', '<pre>a\n  b</pre>', '<pre>a\n  b</pre>'],
  [
    'a drawing',
    'html',
    '<svg\n  viewBox="0 0 9 9"\n><path d="M1\n2" /></svg>',
    '<svg viewBox="0 0 9 9"><path d="M1\n2"/></svg>',
  ],
  [
    'elements that close themselves',
    'svg',
    '<path d=${x} />\n  <clipPath id="a" />\n  <text>a <tspan>b</tspan></text>',
    '<path d=$ /> <clipPath id="a"/> <text>a <tspan>b</tspan></text>',
  ],
])('markup keeps %s', async (_, tag, text, expected) => {
  expect(await minified(tag, text)).toBe(expected);
});

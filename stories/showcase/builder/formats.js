// The ways of writing an embed for an owner to paste.
import { frameOf } from './frame.js';
import { cssOf, HTML, indent, markupOf, snippetOf } from './snippet.js';

/** With no `<` in it, a string cannot pass for the start or end of a script. */
const literal = (text) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** JSX and Svelte read entities or braces in a quoted value, so such text goes in a string. */
const quotedOrString = (text) =>
  /["&<>{}\\\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `{${literal(text)}}` : `"${text}"`;

const importsOf = ({ elements }, framework) =>
  [...elements.map(({ tag }) => tag), framework]
    .map((entry) => `import 'arcade-elements/${entry}';`)
    .join('\n');

function reactStyle([name, value]) {
  const key = name.startsWith('--')
    ? `'${name}'`
    : name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  return `${key}: ${/^[\w #,.%-]*$/.test(value) ? `'${value}'` : literal(value)}`;
}

function react(embed) {
  const { root } = embed;
  const linesOf = (styles) => Object.entries(styles).map(reactStyle);
  // TypeScript refuses a custom property in an object that is written in the tag.
  const styles = (own) => (own === root.styles ? '{style}' : `{{ ${linesOf(own).join(', ')} }}`);
  return `${importsOf(embed, 'react')}

const style = {
${indent(linesOf(root.styles).join(',\n'))},
};

export function Game() {
  return (
${indent(indent(markupOf(root, { value: quotedOrString, styles })))}
  );
}`;
}

function vue(embed) {
  return `<script setup lang="ts">
${importsOf(embed, 'vue')}
</script>

<template>
${indent(markupOf(embed.root, HTML))}
</template>`;
}

function svelte(embed) {
  const language = { value: quotedOrString, styles: (styles) => quotedOrString(cssOf(styles)) };
  return `<script lang="ts">
${indent(importsOf(embed, 'svelte'))}
</script>

${markupOf(embed.root, language)}`;
}

export const FORMATS = {
  script: { caption: 'Paste into your page', write: (embed) => snippetOf([embed.root], embed) },
  iframe: { caption: 'Paste into your page', write: (embed) => markupOf(frameOf(embed)) },
  react: { caption: 'Game.jsx or Game.tsx', write: react },
  vue: { caption: 'Game.vue', write: vue },
  svelte: { caption: 'Game.svelte', write: svelte },
};

import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import Game from './Game.vue';

export const markup = await renderToString(createSSRApp(Game));

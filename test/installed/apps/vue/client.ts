import { createApp, createSSRApp } from 'vue';
import Game from './Game.vue';

const root = document.querySelector('#app')!;
(root.hasChildNodes() ? createSSRApp : createApp)(Game).mount(root);

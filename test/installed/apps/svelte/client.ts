import { hydrate, mount } from 'svelte';
import Game from './Game.svelte';

const target = document.querySelector('#app')!;
if (target.hasChildNodes()) hydrate(Game, { target });
else mount(Game, { target });

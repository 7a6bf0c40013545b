import { render } from 'svelte/server';
import Game from './Game.svelte';

export const markup = render(Game).body;

<script lang="ts">
  import 'arcade-elements/game-2048';
  import 'arcade-elements/svelte';
  import type { Game2048 } from 'arcade-elements';

  let game: Game2048;
  let score = $state(0);
</script>

<game-2048
  bind:this={game}
  size={5}
  save-key="lobby"
  no-toolbar
  onscore-change={(event) => (score = event.detail.score)}
></game-2048>
<output>{score}</output>
<button onclick={() => game.newGame()}>New game</button>

<script setup lang="ts">
import 'arcade-elements/game-2048';
import 'arcade-elements/vue';
import type { Game2048 } from 'arcade-elements';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef<Game2048>('game');
const score = ref(0);
</script>

<template>
  <game-2048
    ref="game"
    :size="5"
    save-key="lobby"
    no-toolbar
    @score-change="score = $event.detail.score"
  />
  <output>{{ score }}</output>
  <button @click="game?.newGame()">New game</button>
</template>

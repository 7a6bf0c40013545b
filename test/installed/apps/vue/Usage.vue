<template>
  <mode-menu no-save @mode-select="(event) => event.detail.resume">
    <game-2048 label="Large" size="5x4" difficulty="hard" class="wide" lang="de" />
    <game-reversi @game-move="(event) => event.detail.move.toUpperCase()" />
    <triple-tiles :faces="['a', 'b']" />
    <ball-pool :pool-width="300" />
    <race-2048 level="2" />
    <score-board for="game" />
    <!-- wrong -->
    <game-2048 difficulty="brutal" />
    <!-- wrong -->
    <ball-pool pool-width="wide" />
    <!-- wrong -->
    <game-reversi difficulty="hard" />
    <!-- wrong -->
    <score-board source="/scores" />
    <!-- wrong -->
    <game-2048 @score-change="(event) => event.detail.points" />
    <!-- wrong -->
    <game-2048 @game-move="(event) => event.detail.move === 'f5'" />
  </mode-menu>
</template>

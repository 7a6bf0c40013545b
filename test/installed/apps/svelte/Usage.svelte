<script lang="ts"></script>

<mode-menu no-save onmode-select={(event) => event.detail.resume}>
  <game-2048 label="Large" size="5x4" difficulty="hard" class="wide" lang="de"></game-2048>
  <game-reversi ongame-move={(event) => event.detail.move.toUpperCase()}></game-reversi>
  <triple-tiles faces={['a', 'b']}></triple-tiles>
  <ball-pool pool-width={300}></ball-pool>
  <race-2048 level="2"></race-2048>
  <score-board for="game"></score-board>
  <!-- wrong -->
  <game-2048 difficulty="brutal"></game-2048>
  <!-- wrong -->
  <ball-pool pool-width="wide"></ball-pool>
  <!-- wrong -->
  <game-reversi difficulty="hard"></game-reversi>
  <!-- wrong -->
  <score-board source="/scores"></score-board>
  <!-- wrong -->
  <game-2048 onscore-change={(event) => event.detail.points}></game-2048>
  <!-- wrong -->
  <game-2048 ongame-move={(event) => event.detail.move === 'f5'}></game-2048>
</mode-menu>

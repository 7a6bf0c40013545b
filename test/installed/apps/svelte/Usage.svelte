<script lang="ts"></script>

<mode-menu no-save onmode-select={(event) => event.detail.resume}>
  <game-2048 label="Large" size="5x4" difficulty="hard" class="wide" lang="de"></game-2048>
  <game-reversi ongame-move={(event) => event.detail.move.toUpperCase()}></game-reversi>
  <triple-tiles faces={['a', 'b']}></triple-tiles>
  <ball-pool pool-width={300}></ball-pool>
  <race-2048 level="2"></race-2048>
  <score-board for="game"></score-board>
  <game-2048 seed="daily" first-day="2027-01-01" attempts="3" time-limit="90" start-screen share choose="size" skin="fruit" server="/v1/boards/a" ongame-result={(event) => event.detail.rank}></game-2048>
  <game-stats for="game" archive></game-stats>
  <!-- wrong -->
  <ball-pool skin="veg"></ball-pool>
  <!-- wrong -->
  <game-2048 ongame-result={(event) => event.detail.place}></game-2048>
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

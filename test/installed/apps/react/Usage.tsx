export const Usage = () => (
  <mode-menu no-save onmode-select={(event) => event.detail.resume}>
    <game-2048 label="Large" size="5x4" difficulty="hard" className="wide" lang="de" />
    <game-reversi ongame-move={(event) => event.detail.move.toUpperCase()} />
    <triple-tiles faces={['a', 'b']} />
    <ball-pool pool-width={300} />
    <race-2048 level="2" />
    <score-board for="game" />
    {/* wrong */}
    <game-2048 difficulty="brutal" />
    {/* wrong */}
    <ball-pool pool-width="wide" />
    {/* wrong */}
    <game-reversi difficulty="hard" />
    {/* wrong */}
    <score-board source="/scores" />
    {/* wrong */}
    <game-2048 onscore-change={(event) => event.detail.points} />
    {/* wrong */}
    <game-2048 ongame-move={(event) => event.detail.move === 'f5'} />
  </mode-menu>
);

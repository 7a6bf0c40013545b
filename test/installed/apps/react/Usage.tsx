export const Usage = () => (
  <mode-menu no-save onmode-select={(event) => event.detail.resume}>
    <game-2048 label="Large" size="5x4" difficulty="hard" className="wide" lang="de" />
    <game-reversi ongame-move={(event) => event.detail.move.toUpperCase()} />
    <triple-tiles faces={['a', 'b']} />
    <ball-pool pool-width={300} />
    <race-2048 level="2" />
    <score-board for="game" />
    <game-2048
      seed="daily"
      first-day="2027-01-01"
      attempts="3"
      time-limit="90"
      start-screen
      share
      choose="size"
      skin="fruit"
      server="/v1/boards/a"
      ongame-result={(event) => event.detail.rank}
    />
    <game-stats for="game" archive />
    {/* wrong */}
    <ball-pool skin="veg" />
    {/* wrong */}
    <game-2048 ongame-result={(event) => event.detail.place} />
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

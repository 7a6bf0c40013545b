import 'arcade-elements/game-2048';
import 'arcade-elements/react';
import type { Game2048 } from 'arcade-elements';
import { useRef, useState } from 'react';

export function Game() {
  const game = useRef<Game2048>(null);
  const [score, setScore] = useState(0);
  return (
    <>
      <game-2048
        ref={game}
        size={5}
        save-key="lobby"
        no-toolbar
        onscore-change={(event) => setScore(event.detail.score)}
      />
      <output>{score}</output>
      <button onClick={() => game.current?.newGame()}>New game</button>
    </>
  );
}

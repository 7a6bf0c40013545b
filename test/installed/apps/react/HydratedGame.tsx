import 'arcade-elements/game-2048';
import 'arcade-elements/react';
import type { Game2048 } from 'arcade-elements';
import { useEffect, useRef, useState } from 'react';

export function HydratedGame() {
  const game = useRef<Game2048>(null);
  const [score, setScore] = useState(0);
  useEffect(() => {
    const element = game.current!;
    const update = () => setScore(element.score);
    update();
    element.addEventListener('score-change', update);
    return () => element.removeEventListener('score-change', update);
  }, []);
  return (
    <>
      <game-2048 ref={game} size={5} save-key="lobby" no-toolbar />
      <output>{score}</output>
      <button onClick={() => game.current?.newGame()}>New game</button>
    </>
  );
}

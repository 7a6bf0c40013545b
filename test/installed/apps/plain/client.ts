import './own-tag.js';

const game = Object.assign(document.createElement('lobby-puzzle'), {
  size: 5,
  saveKey: 'lobby',
  noToolbar: true,
});
const score = Object.assign(document.createElement('output'), { value: '0' });
const button = Object.assign(document.createElement('button'), { textContent: 'New game' });

game.addEventListener('score-change', ({ detail }) => (score.value = String(detail.score)));
button.addEventListener('click', () => game.newGame());
document.querySelector('#app')!.append(game, score, button);

export const strings = {
  play: 'Play',
  watching: 'Move {move} of {moves}',
  previous: 'Previous move',
  next: 'Next move',
  moveNumber: 'Move',
  speed: 'Speed ×{speed}',
  stopWatching: 'Stop watching',
};

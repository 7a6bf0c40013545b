export const strings = {
  share: 'Share',
  shareByHand: 'Copy your result from this field.',
  shareScore: 'Score {score}',
  shareWon: 'Won with {score}',
  shareWonIn: 'Won in {score}',
  shareAssisted: 'With help',
  sharePastDay: 'From the archive',
};

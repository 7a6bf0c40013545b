export const strings = {
  stepPick: 'Pick any tile that nothing lies on. It goes into the tray.',
  stepMatch: 'Three alike in the tray vanish. Clear every tile to win.',
  stepTray: 'If the tray fills up, you lose.',
  stepSkills: 'When you are stuck, shuffle the tiles or push three out of the tray.',
  optionLevel: 'Stage',
  stageLocked: 'Not reached yet',
  stageBest: 'Best {score}',
  optionKinds: 'Kinds of tile',
  optionTray: 'Tray size',
  optionShuffles: 'Shuffles',
  optionPushOuts: 'Push-outs',
};

export const strings = {
  fruitCherry: 'Cherry',
  fruitStrawberry: 'Strawberry',
  fruitGrapes: 'Grapes',
  fruitLemon: 'Lemon',
  fruitOrange: 'Orange',
  fruitApple: 'Apple',
  fruitPeach: 'Peach',
  fruitCoconut: 'Coconut',
  fruitPineapple: 'Pineapple',
  fruitMelon: 'Melon',
  fruitWatermelon: 'Watermelon',
};

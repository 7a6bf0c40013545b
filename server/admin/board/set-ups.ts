// How a position is played in, for the games in which one can be.
type Position = Record<string, unknown>;

interface SetUp {
  hint: string;
  /** The options under which the editor makes every move. */
  options: Position;
  /** What a game that has been played in is to be scheduled as. */
  read(game: Record<string, unknown>): Position;
}

const cellText = (value: number): string => (value === 0 ? '.' : value < 0 ? '#' : String(value));

export const SET_UPS: Partial<Record<string, SetUp>> = {
  reversi: {
    hint: 'Play both sides. The player takes over where you stop.',
    options: { opponent: 'human', opening: 'standard', player: null },
    read: ({ transcript }) => ({ moves: transcript }),
  },
  2048: {
    hint: 'Play until the board is as you want it. The player takes over where you stop.',
    options: {},
    read: ({ state }) => ({
      board: (state as { board: number[][] }).board
        .map((row) => row.map(cellText).join(' '))
        .join('\n'),
    }),
  },
};

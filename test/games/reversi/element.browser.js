import { expect } from 'chai';
import { createGame } from '../../../src/entries/generated/headless.ts';
import {
  announced,
  choose,
  click,
  dialogOf,
  mount,
  part,
  parts,
  plugInGamepad,
  press,
  replace,
  sleep,
  textOf,
  until,
} from '../../support/elements.js';
import { playToEnd } from '../../support/play.js';

const reversi = (attributes = '') => mount('game-reversi', `no-save seed="a" ${attributes}`);
const square = (game, name) => game.shadowRoot.querySelector(`[data-square=${name}]`);
const squaresOf = (game, name) => parts(game, name).map((one) => one.dataset.square);
const caption = (game) => textOf(part(game, 'caption'));
const row = (cells) => cells.padEnd(8, '-');

describe('<game-reversi>', () => {
  it('shows the turn, the counts, legal moves and the last move, and turns discs in 3D', async () => {
    const game = await reversi('opponent="human"');
    expect(squaresOf(game, 'legal')).to.eql(['d3', 'c4', 'f5', 'e6']);
    await click(square(game, 'a1'));
    await click(square(game, 'f5'));
    await game.updateComplete;
    expect([game.transcript, squaresOf(game, 'last'), caption(game)]).to.eql([
      'f5',
      ['f5'],
      'White to move.',
    ]);
    expect(parts(game, 'side').map((side) => textOf(side).replace(' ', ''))).to.eql([
      '4Black',
      '1White',
    ]);
    const disc = square(game, 'e5').firstElementChild;
    expect([disc.part.value, getComputedStyle(disc).transformStyle]).to.eql([
      'disc black',
      'preserve-3d',
    ]);
    await until(() => announced(game).startsWith('Black f5, turning 1.'));
  });

  it('is answered by the computer, takes no move out of turn, and undoes to the player’s turn', async () => {
    const game = await reversi();
    const { state } = game;
    game.play('f5');
    expect(game.play(game.legalMoves()[0])).to.equal(false);
    await until(() => game.matches(':state(thinking)'));
    await until(() => game.state.turn === 'black');
    const answered = game.state;
    expect(game.heard('game-move').map(({ by }) => by)).to.eql(['script', 'ai']);
    expect([game.undo(), game.state, game.redo(), game.state]).to.eql([
      true,
      state,
      true,
      answered,
    ]);
  });

  it('opens for a player who has white, whose move that is not to undo', async () => {
    const game = await reversi('player="white" level="1"');
    await until(() => game.state.turn === 'white');
    expect(game.canUndo).to.equal(false);
  });

  for (const [name, interrupt] of Object.entries({
    undo: (game) => game.undo(),
    'a new game': (game) => game.newGame(),
    removal: (game) => game.remove(),
    'a pause': (game) => game.pause(),
  })) {
    it(`never plays an answer that ${name} has made stale`, async () => {
      const game = await reversi('level="1"');
      game.play('f5');
      await until(() => game.matches(':state(thinking)'));
      interrupt(game);
      await sleep(1200);
      expect([game.heard('game-move').length, game.matches(':state(thinking)')]).to.eql([1, false]);
    });
  }

  it('gives notice of a pass', async () => {
    const game = await reversi(
      `opponent="human" position="${row('XO')}${row('')}${row('XO')}${'-'.repeat(40)} X"`,
    );
    game.play('c1');
    await game.updateComplete;
    expect(caption(game)).to.equal('White has no move and passes. Black to move.');
  });

  it('is played by keys, gamepad and a screen reader’s table', async () => {
    const game = await reversi('opponent="human"');
    game.focus();
    await press('ArrowDown');
    await until(() => announced(game) === 'd3 playable');
    await press('Enter', 'ArrowLeft');
    const pad = plugInGamepad();
    await pad.tap(0);
    await game.updateComplete;
    game.shadowRoot.querySelector('table button').click();
    expect(game.transcript).to.equal('d3c3b3');
  });

  it('sets a best score only at the end, names the result and copies the moves', async () => {
    const copied = [];
    replace(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    const game = await reversi('opponent="human" size="6"');
    playToEnd(game);
    const { black, white } = game.state.discs;
    expect(
      game
        .heard('score-change')
        .map(({ best }) => best)
        .filter(Boolean),
    ).to.eql([black]);
    expect(textOf(await dialogOf(game))).to.contain(
      `${black > white ? 'Black' : 'White'} wins ${black} – ${white}`,
    );
    await choose(game, 'Copy moves');
    expect(createGame('reversi', { size: 6, moves: copied[0] }).state.board).to.eql(
      game.state.board,
    );
    await choose(game, 'Review');
    await until(() => part(game, 'mistake'));
  });

  it('opens its moves as a review, marks the costly ones, and plays none itself', async () => {
    // White's e6 lets Black take every disc, which the briefest search sees. Black then misses it.
    const game = await reversi('review moves="1. f5 d6 2. c5 f4 3. e7 f6 4. g5 e6 5. d7"');
    await until(() => caption(game).includes('mark the costliest moves'));
    game.seek(7);
    game.focus();
    await press('ArrowRight');
    await until(() => /^White’s e6 cost about \d+ discs/.test(caption(game)));
    expect([
      squaresOf(game, 'last'),
      parts(game, 'mistake').length > 0,
      game.heard('game-move'),
    ]).to.eql([['e6'], true, []]);
    expect(squaresOf(game, 'hinted')).to.eql([/(\w+) looks better/.exec(caption(game))[1]]);
    expect(getComputedStyle(part(game, 'hinted'), '::after').content).to.equal('""');
    game.seek(1);
    await game.updateComplete;
    expect([squaresOf(game, 'hinted'), caption(game)]).to.eql([[], 'Move 1 of 9']);
    await click(part(game, 'next-mistake'));
    await until(() => /cost (about )?\d+ discs/.test(caption(game)));
  });

  it('refuses an illegal move with its number and square', async () => {
    const game = await reversi('moves="f5 a1"');
    expect(game.heard('game-error')[0].message).to.contain('move 2, a1');
  });
});

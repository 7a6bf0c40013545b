import { expect } from 'chai';
import { createGame } from '../../../src/entries/generated/headless.ts';
import {
  choose,
  click,
  mount,
  part,
  parts,
  replace,
  textOf,
  until,
} from '../../support/elements.js';
import { playSome, playToEnd } from '../../support/play.js';

const VARIED = 'seed="a" opening="varied"';
const reversi = (attributes) => mount('game-reversi', attributes);
const drawn = (options) => createGame('reversi', { seed: 'a', opening: 'varied', ...options });

describe('<game-reversi opening="varied">', () => {
  it('can be picked by the player, and is kept for the next visit', async () => {
    const game = await reversi('seed="a" choose="opening"');
    await click(part(game, 'settings'));
    const varied = await until(() => game.shadowRoot.querySelector('[value=varied]'));
    expect(textOf(varied)).to.equal('Varied opening');
    await click(varied);
    await until(() => game.heard('game-options').length > 0);
    expect([game.variant, game.state]).to.eql(['opening=varied', drawn().state]);
    game.remove();
    expect((await reversi('seed="a" choose="opening"')).state).to.eql(drawn().state);
  });

  it('has the computer go on from the opening, and undoes no further than that', async () => {
    const game = await reversi(`${VARIED} player="white"`);
    await until(() => game.state.turn === 'white');
    const { state } = game;
    expect([game.replay().moves.length, game.canUndo]).to.eql([1, false]);
    expect(game.play(await game.hint())).to.equal(true);
    expect([game.undo(), game.undo(), game.state]).to.eql([true, false, state]);
  });

  it('is ranked, copies its whole transcript, and is reviewed from the opening', async () => {
    const game = await reversi(`${VARIED} opponent="human" size="6"`);
    playToEnd(game);
    await game.updateComplete;
    expect(game.heard('game-over')[0].ranked).to.equal(true);
    let copied;
    replace(navigator, 'clipboard', { writeText: async (text) => void (copied = text) });
    await click(part(game, 'copy'));
    expect(await until(() => copied)).to.equal(game.transcript);
    expect(createGame('reversi', { size: 6, moves: copied }).state).to.eql(game.state);
    await choose(game, 'Review');
    await until(() => part(game, 'graph'));
    await until(() => parts(game, 'disc').length === 12);
    expect(Number(part(game, 'scrubber').max)).to.equal(game.replay().moves.length);
  });

  it('goes through a save, and is watched on a plain board', async () => {
    const game = await reversi('opening="varied" opponent="human"');
    playSome(game, 3);
    const other = await reversi('opening="varied" opponent="human" no-save');
    await other.importSave(await game.exportSave());
    expect([other.state, other.transcript]).to.eql([game.state, game.transcript]);
    const plain = await reversi('no-save');
    await plain.watch(game.replay());
    plain.seek(3);
    await until(() => parts(plain, 'disc').length === 15);
  });

  it('gives way to the free rules, and says why', async () => {
    const game = await reversi(`${VARIED} rules="free"`);
    expect(game.variant).to.equal('rules=free&size=10');
    expect(game.heard('game-error')).to.have.length(1);
    expect(game.heard('game-error')[0].message).to.include('cannot go with free rules');
  });
});

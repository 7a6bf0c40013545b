import { expect } from 'chai';
import { denyStorage, storedRecords } from '../support/database.js';
import { dialogOf, mount, part, parts, sleep, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

const SLIDES = ['left', 'up', 'right', 'down'];
const rivalsMoves = (race) => race.replay().moves.filter((move) => move.rival).length;

function playUntilOver(race, moveOf) {
  for (let turn = 0; !race.outcome && turn < 5000; turn++) race.play(moveOf(SLIDES[turn % 4]));
}

describe('a race', () => {
  it('lets a script make the rival’s moves, is then unranked, and says who got stuck', async () => {
    const race = await mount('race-2048', 'seed="a" sound="none"');
    playUntilOver(race, (rival) => ({ rival }));
    expect(race.heard('game-over')[0]).to.include({ outcome: 'won', ranked: false });
    expect(textOf(await dialogOf(race))).to.match(/rival has no move/i);
    race.newGame();
    playUntilOver(race, (own) => own);
    expect(race.heard('game-over')[1]).to.include({ outcome: 'lost', ranked: true });
    expect(textOf(await dialogOf(race))).to.contain('You have no move left');
  });

  it('has a rival whom constant pausing does not freeze', async () => {
    const race = await mount('race-2048', 'seed="a" level="3" sound="none"');
    playSome(race, 1);
    await until(() => rivalsMoves(race) > 0);
    await until(async () => {
      race.pause();
      await race.updateComplete;
      race.resume();
      await sleep(150);
      return rivalsMoves(race) > 1;
    });
  });
});

describe('a result', () => {
  it('of two-player Reversi gives the winner no record for the loser’s count', async () => {
    const game = await mount('game-reversi', 'opponent="human" sound="none"');
    playSome(game, Infinity);
    expect(game.heard('game-over')[0].newBest).to.equal(true);
    expect(textOf(await dialogOf(game))).to.not.contain('New record');
  });

  it('that is a loss stays one after end(), which no undo or later visit reopens', async () => {
    const attributes = 'size="3" seed="a" sound="none"';
    const game = await mount('game-2048', attributes);
    playSome(game, Infinity);
    expect(game.canUndo).to.equal(true);
    game.end();
    expect([game.outcome, game.undo(), game.heard('game-over').length]).to.eql(['lost', false, 1]);
    expect((await dialogOf(game)).querySelector('[part~=undo]')).to.equal(null);
    game.remove();
    const later = await mount('game-2048', attributes);
    expect([later.outcome, later.undo()]).to.eql(['lost', false]);
  });
});

describe('what a player is told', () => {
  it('is that nothing is being saved, for as long as that is so', async () => {
    const game = await mount('game-2048', 'sound="none"');
    // A write that is under way would take the move with it.
    await storedRecords();
    const allow = denyStorage();
    playSome(game, 1);
    expect(textOf(await until(() => part(game, 'notice')))).to.equal('Not being saved');
    allow();
    playSome(game, 1);
    await until(() => !part(game, 'notice'));
  });

  it('is no Continue for a game that was only loaded', async () => {
    const children = '<game-2048></game-2048><game-reversi player="white"></game-reversi>';
    for (const content of ['', children]) {
      const menu = await mount('mode-menu', 'sound="none"', content);
      for (const id of ['2048', 'reversi']) await menu.select(id);
      if (content) await until(() => menu.currentGame.replay().moves.length > 0);
      menu.showMenu();
      await until(() => part(menu, 'card'));
      expect(parts(menu, 'continue')).to.have.length(0);
      menu.remove();
    }
  });

  it('is marked as English where ten unrelated strings are all there is of Dutch', async () => {
    const game = await mount('game-2048', 'lang="nl"');
    game.strings = Object.fromEntries([...'abcdefghij'].map((key) => [key, 'hallo']));
    await game.updateComplete;
    expect(part(game, 'card').closest('[lang]').lang).to.equal('en');
  });
});

import { expect } from 'chai';
import { CountUp } from '../../src/games/template/element.ts';
import { announced, click, mount, parts, press, until } from '../support/elements.js';

customElements.define('count-up', CountUp);

describe('the template for a new game', () => {
  it('plays by pointer and keys, resumes, and takes its own export', async () => {
    const game = await mount('count-up', 'seed="a" lang="de"');
    const { left } = game.state.dice;
    await click(parts(game, 'die')[0]);
    const { right } = game.state.dice;
    await press('ArrowRight');
    expect(game.score).to.equal(left + right);
    await until(() => announced(game).startsWith('Links'));
    game.remove();
    expect((await mount('count-up', 'seed="a"')).state).to.eql(game.state);
    const other = await mount('count-up', 'no-save');
    await other.importSave(await game.exportSave());
    expect(other.state).to.eql(game.state);
  });
});

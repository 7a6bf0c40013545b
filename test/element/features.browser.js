import { defineGame } from 'arcade-elements/kit';
import { expect } from 'chai';
import { rules } from '../../examples/four-in-a-row/four-in-a-row.js';
import { mount, parts } from '../support/elements.js';

const plain = {
  rules,
  strings: { title: 'Plain', howToKeys: 'Keys.' },
  view: () => ({ outline: () => '' }),
};

it('features stand in the order of their declarations, however late they are added', async () => {
  const arrivals = {};
  const late = (name) => ({
    create({ add, update }) {
      const tool = { part: `late ${name}`, label: name, icon: 'M4 12h16', action() {} };
      arrivals[name] = () => (add({ tools: (usual) => [...usual, tool] }), update());
      return {};
    },
  });
  defineGame({ ...plain, tag: 'late-features', features: ['first', 'second'].map(late) });
  const game = await mount('late-features', 'no-save');
  arrivals.second();
  arrivals.first();
  await game.updateComplete;
  expect(parts(game, 'late').map(({ ariaLabel }) => ariaLabel)).to.eql(['first', 'second']);
});

it('each feature’s own data is kept beside the others’, and survives an export', async () => {
  const keeper = (name) => ({
    getters: [name],
    create() {
      let facts;
      return {
        get [name]() {
          return facts.features?.[name];
        },
        changed({ cause }, context) {
          if (cause === 'move') context.save({ features: { [name]: { by: name } } });
          facts = context.facts;
        },
      };
    },
  });
  defineGame({ ...plain, tag: 'keeping-features', features: ['red', 'blue'].map(keeper) });
  const game = await mount('keeping-features', 'no-save');
  game.play(0);
  const other = await mount('keeping-features', 'no-save');
  await other.importSave(await game.exportSave());
  expect([other.red, other.blue]).to.eql([{ by: 'red' }, { by: 'blue' }]);
});

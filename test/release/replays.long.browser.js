import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { resultOf } from '../support/play-back.js';

const fixture = async (name) => (await fetch(`/test/fixtures/format-1/${name}.json`)).json();

// replays.test.js holds Node to the same results.
describe('a recorded replay', () => {
  for (const { id } of games) {
    it(`of ${id} ends exactly as it does in Node`, async function () {
      this.timeout(120_000);
      expect(resultOf(await fixture(`${id}.replay`))).to.eql(await fixture(`${id}.result`));
    });
  }
});

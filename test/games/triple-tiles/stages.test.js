import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/games/triple-tiles/levels.ts';
import { MAX_KINDS } from '../../../src/games/triple-tiles/options.ts';
import { loadStage } from '../../../src/games/triple-tiles/view/stages/index.ts';
import { range } from './start.js';

const stages = await Promise.all(range(LEVELS.length, 1).map((level) => loadStage(level)));
const namesOf = (things) => things.map(({ name }) => name);

describe('the stages', () => {
  it('have a face for each kind of their level', () => {
    expect(stages.map(({ faces }) => faces.length)).toEqual(LEVELS.map(({ kinds }) => kinds));
  });

  it('lend each other faces, up to the most kinds that a game can have', async () => {
    const { name, faces } = await loadStage(3, MAX_KINDS);
    expect([name, faces[0]]).toEqual([stages[2].name, stages[2].faces[0]]);
    expect(new Set(namesOf(faces)).size).toBe(MAX_KINDS);
  });
});

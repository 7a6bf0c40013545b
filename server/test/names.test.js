import { allLocales } from '@faker-js/faker';
import { build } from 'esbuild';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CHECKOUT, newFolder } from './support/scratch.js';

// So many names would take minutes as requests. players.test.js sends some through the route.
const outfile = join(newFolder(), 'names.mjs');
const entryPoints = [join(CHECKOUT, 'server/src/names.ts')];
await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
const readName = (await import(outfile)).nameReader({ blockedWords: [], allowedWords: [] });

function isRefused(name) {
  try {
    return readName(name) === null;
  } catch ({ message }) {
    return message.includes('cannot be used');
  }
}

const list = (text) => text.trim().split(/,\s+/);

it('takes names that have the letters of a rude word', () => {
  const names = list(`
    Fukuda, Fukushima, Fu, Georgy, György, Annalisa, Anusha, Dickinson, Cummings, Μιχαηλίδης, Bích,
    Hancock, Cockburn, Van Dyke, Shital, Kshitij, Pornchai, Analía, Titus, Sexton, Fagin, Player 455`);
  expect(names.filter(isRefused)).toEqual([]);
});

it("refuses at most 1 in 5,000 of faker's names", () => {
  const names = new Set(
    Object.values(allLocales).flatMap(({ person = {} }) =>
      ['first_name', 'middle_name', 'last_name'].flatMap((kind) =>
        Object.values(person[kind] ?? {}).flat(),
      ),
    ),
  );
  expect(names.size).toBeGreaterThan(30_000);
  expect([...names].filter(isRefused).length).toBeLessThanOrEqual(names.size / 5000);
});

it('refuses plain abuse, and its usual disguises', () => {
  const abuse = list(`
    fuck, Fuuuck, f*ck, fck, fvck, FuckYou, motherfucker, xXfuckXx, fück, fuсk, Sh1t, sh!t, $hit,
    shit!, shiiit, bullshit, shithead, shitty, s h i t, s.h.1.t, a$$, a55, asshole, a$$h0le, dumbass,
    bitch, b1tch, bitches, son of a bitch, sonofabitch, cunt, Cunt69, cunt_face, dick, dickhead,
    BigDick, suckmydick, nigger, n1gg3r, niggaz, faggot, kike, dyke, chink, tranny, retarded, whore,
    sluts, wanker, twat, pussy, penis, pornstar, rapist, cocksucker, titties, piss off, bastard`);
  expect(abuse.filter((name) => !isRefused(name))).toEqual([]);
});

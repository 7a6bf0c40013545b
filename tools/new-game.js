// `npm run new-game -- lights-out` starts a game as a copy of src/games/template, which plays as it is.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CATALOGUE = 'src/games/catalogue.json';

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const tag = process.argv[2] ?? '';
const folder = `src/games/${tag}`;
const games = JSON.parse(readFileSync(CATALOGUE, 'utf8'));
if (!/^[a-z]+(-[a-z\d]+)+$/.test(tag))
  refuse(`Give a tag in lower case with a hyphen, such as lights-out, not "${tag}".`);
if (existsSync(folder) || games.some((game) => game.tag === tag || game.id === tag))
  refuse(`There is a game named ${tag} already.`);

const words = tag.split('-').map((word) => word[0].toUpperCase() + word.slice(1));
const names = { 'count-up': tag, CountUp: words.join(''), 'Count Up': words.join(' ') };

cpSync('src/games/template', folder, { recursive: true });
for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
  name.endsWith('.ts'),
)) {
  const text = readFileSync(join(folder, file), 'utf8');
  writeFileSync(
    join(folder, file),
    text.replace(/count-up|Count ?Up/g, (name) => names[name]),
  );
}
games.push({ id: tag, tag, className: names.CountUp, folder: tag });
writeFileSync(CATALOGUE, `${JSON.stringify(games, null, 2)}\n`);
console.log(
  `Made ${folder}. Run \`npm run format\` and \`npm run generate\`, then see docs/adding-a-game.md.`,
);

// Servers check a level's moves, so these must never change. Do not record them again.
import { describe, expect, it } from 'vitest';
import { playGame } from '../../../tools/2048/play.js';
import { finish } from '../../../tools/finish-search.js';
import { loadSource } from '../../../tools/load-source.js';
import { times } from '../../support/depth.js';

const { createEngine } = await loadSource('src/games/2048/ai/engine.ts');

const MAX_MOVES = times(30, 90);

/** The name is the seed. `moves` has the first letters of the moves of levels 1 to 5. */
const GAMES = [
  {
    name: 'a new game',
    moves: [
      'duruururrrrruuurrurrrurddddrrrrrruruurrrururrurruurururrrurrrururrururrruluurrurruurruurdu',
      'duruururuuururuurruulullululululuuldlllulduulllldldddddldlldllllddlldlldddludldlldlddludlu',
      'duruururuuururuurruuurrururdrurururrrruruluuururruuuruuurlruuurrrrrrruuluuuuuruuuururluuru',
      'duruururrurdrururururuuruuuuuurlrluululluurrrurrlruurruurulrulurrlruurururrrlurruuruuuruuu',
      'uuudulluudrldldlllllulllduddlluldldddldldlllddrlrdrdldrdddldudllldddldddldrdulduuudrluldlu',
    ],
  },
  {
    name: 'a middle game',
    rows: '512 256 64 16/8 32 16 4/4 2 0 2/0 0 2 0',
    moves: [
      'lluulllurlululllllulrluluurlullululullullluruulullulullrulullllllulllrlrullllllluluullllld',
      'llullurrululululdulruldudlrururlluuluuuluulllllullurulllrlduluuulrlrrululururrrrrulurulrlu',
      'llullurrululululuruuuluurllulllullurlulllrlullululduldluuuuluuuuuulruruuuruluudllrdddlrrdr',
      'lluulllurlulllullulurrulullllluruuurlullulluullllllulrurulruulullllllluululllldrluuuuullru',
      'lluruuruluruluurruurururrurllluulluluuuuuuruuluuulruurrruuuuuluuluuuuuuuduuuuuuuuuuuuuuduu',
    ],
  },
  {
    name: 'the last moves before 2048',
    rows: '0 2 0 0/4 0 0 2/8 16 32 64/1024 512 256 128',
    moves: [
      'lrllldllddlldldllldddlllrldlllddlddrdldlllldllllrdlrdddldllldlllrldldlllllrdlrdddldllrldll',
      'lrrrlldllldddlldlllldddlddldlddddllrldrdrddrlddldllldlldrldllddrlrldldllddldrdlldlllllddlr',
      'lrllldlldlldldrldldlrlddrdrddldldddlddlldlldldlldrldldrlllrddrdlrddldulddldlddldldrddldldl',
      'lrlddlrrdlludddddudddudlldulddlldlldllldlluluddllddlddduluduullldudddluldludluuuldudllldlu',
      'lrlddrrrdddldlddddduduududllddldrldlddllllldlddddldldldldrdrrrrdlddddlrldrdllldddrdrrrdrdr',
    ],
  },
  {
    name: 'a crowded board before 16384',
    rows: '0 4 256 8192/0 8 128 4096/2 16 512 2048/0 2 32 1024',
    moves: [
      'uuruudurruddrdr',
      'uuruudurdruuruudruruuuuuduruurududruuurlr',
      'uuruudurdruuruudruruuuuuduruurududruuurrdrudruu',
      'dururururrdurudu',
      'drddrruurdudurdududdruurduduruduururrurdrdrdrdurruuurluudddrrrulrlrrrlulururuuululurlrluul',
    ],
  },
  {
    name: 'a late board in disorder',
    rows: '2 64 4 0/256 8 1024 2/16 4096 32 0/2048 4 512 16384',
    moves: ['dr', 'dr', 'dr', 'dddrluruuru', 'ddrdlrdd'],
  },
  {
    name: 'tiles past 32768',
    rows: '131072 65536 1024 256/8 16 32 128/4 2 0 0/0 0 2 0',
    moves: [
      'ullurrululluuulullluluulllllullllulrluruluulllrlurululllrllllru',
      'lllluluruluululuuuuulllllllluulullruullrrrrrruuulruuluuluuullduuldulluluddulullulrudulllul',
      'lllluluruluululuuuuulllllllluulullruullrrrrrruuulruuluuluuullluurrlululrrrurulluluulululru',
      'ulluulluluuuuulurulrrlulllluulrulruluuullluulrlulruuurulllulllllruruluruululrull',
      'ulllllluluuulluuuulllruururrullruuuluulrrurrrrrrrulllllurururrulurllururrllulurrlrrlurllrl',
    ],
  },
  {
    name: 'tiles too large to pack',
    rows: '32768 16384 8192 4096/256 512 1024 2048/128 32768 4 0/0 0 2 0',
    moves: ['lllllrulrlur', 'dlldlulul', 'dlldlulul', 'dldlulludludlulduldd', 'dldlululdluddld'],
  },
  {
    name: 'a start value of 1',
    options: { startValue: 1 },
    moves: [
      'dldlldlllludldlddddllldldldlddddlllddlddlddddlldlllluldlllddddllddllddddlldddddddldudldddl',
      'dlddlldrrddrrrrdddrdrrdlrddrrdurrdddrrrdrdrurdrurrurdrldlrdldlldrrrddrdrdrrrldrduruulurrur',
      'dlddlldrrddrrrrdddrdrrddrddldrddrddddlddrrdddlddrrdddrldllrddldrdddrdrdrrrrrdddrrddrlddrdd',
      'dlddlddldlrdrururlulululuuuuluulululdlullulddlduldluullulldlluluuuullululuullduulururulull',
      'dduruuurluuurruuruuuururrrdrururrrruuluuulrrrurulrurrurruurruuruluururuulluuuruululullurrr',
    ],
  },
  {
    name: '3x3',
    options: { size: 3 },
    moves: [
      'urudurlurudurruuluruuurulrrurdrruduruuuuu',
      'dlullluuruuuluruluuduulluuldluudllulduulluduldldludluuudludlululuurullruuluuluudllllluduul',
      'ruuldldllldddrdrurrurddrudrddrurdrrrurrdururrdlrddddddurdrrulurddrdddddlddrrrdddrrrldrdlrd',
      'ruuldlldluuulldddrdddluldldlluldldrddlddlddurddllldlrlrdldlrddullddlldllruddrddllllddrrddl',
      'ruulddldldrddrrrdlldulullldldulluulddrdlrdrdldrrdldduldlullrddlldlulduluudlddluluuldlulrud',
    ],
  },
  {
    name: '3x5',
    options: { size: '3x5', startValue: 4 },
    moves: [
      'ulluuuuulluuuulurululululrlrulululrurrurrururuuuruuuurruuuuuurlruluuuurrruuuruurrurruurdrr',
      'ulluulururlluldluululdldldldllddllddlldddllurddldrdlrrdrrdddddrrdrdrdldrddrdldldrdrrrrdddr',
      'ulluulururlluldluululdldldldllddllddlldddlludldlrddllrrlddlldddrrrdrdrdrlddrlrdlddrrldllll',
      'ururruurdddrrdrrldldldrdldrllddrddldrdldddrrdddddddlddlrdlllrddrlrlrlrrrldddlldldldldldrdr',
      'ururruurddldddlddldldlldlduuulurrruruuuuuluururuuulluururruulllduduuuuluuruulllludullulddl',
    ],
  },
  {
    name: '5x5',
    options: { size: 5 },
    moves: [
      'uurudrrdddrrdrldldllldlddddlddddlldlldddldldlldddlddllddlldldddldldldlldlldddlllddllddulll',
      'rulrruruuruuurrudrdrdrrdrrrdrdrdrdduurrrudruurdrrururururrruuruuuuuuuruurrrrurdruururrurur',
      'rulrruruuruuurrudrdrdrrdrrrdrdrdrdduurrrudruurdrrururururrruuruuurrrduruuurululrurrrururur',
      'rulrrudrddrddrddldllldddlldrldddldrdllddlddlllllllulluldlululuuullluuurldurlurururrluulull',
      'rulrrudurdruururdrdrdrrdrrrdrdrdudldrdrrrrrrdddddrrrdddruruurrrrlrrrrruurdrrdrrrddrrrdrrrr',
    ],
  },
  {
    name: '8x8',
    options: { size: 8 },
    moves: [
      'drrrddrdrrrddrddddrddrddddrdrdrrrrdrddrdddrrddrrrdrrrrrdrrrrddrrrdrrrdrrdrddrddddddrddddrd',
      'rrldllulluldldlldlldldldddlllldlllldddldlllldddldldlddlldllldddlldlllddlldddllludldllluuul',
      'rrldllulluldldlldlldldldddlllldlllldddldlllldddldldlddlldllldddlldlllddlldddllludldllldldl',
      'ddrrlulludddlrdddrdddrddrrrdrurrrrrrrrurrrururuddrudrdrudddrrrrrrrrrddrddrrdddrdrddrddrdrd',
      'ddrrlulludddlrdddrdddrddrrrdrurrrrrrrrurrrururuddrudrdrudddrrrrrrrrrddrddrrdddrdrddrddrdrd',
    ],
  },
  {
    name: 'a late 5x5 board',
    options: { size: 5 },
    rows: '16384 8192 4096 2048 1024/32 64 128 256 512/16 8 4 2 8/4 2 0 16 0/0 0 2 0 4',
    moves: [
      'rullurrlrullluuuuuuuuuuuuuuuuulluulllluullululuullullululllluullllllllllllllluuuuluuuluull',
      'rullurlrrullluuuuduuuuuuuuduuuuuuududuuuduuuduuuduuuuduuuuuuudulllululllululdlulluluuludlu',
      'rullurlrrullluuuuduuuuuuuuduuuuuuududuuuduuuduuuduuuuduuuuuuudulllululllululdlulluluuludlu',
      'rullulrrrullldudddddddduuruuurllllrrlrluuuuurrrlludulllllllllrlrlrlllrlllllllllrrlrullldlu',
      'rullulrrrurruuruduuududlrrllrrludurrrrlullruurrurrrlrlllrdddurdrulrlrlrlllrlrrrruruudruudu',
    ],
  },
  {
    name: 'an obstacle',
    options: { obstacles: 1 },
    moves: [
      'ullddldlullllludldldldlulldlluldlldldlddllddldldddddlddlldldrdudrdrdrdrrrrrrddrrrrrrddddld',
      'ulllurulululullullululuuullulllrlulululldlluulululluulldlluuulluudluldluullllluuuludldlull',
      'ulllurulululullullululuuullullluuldldluululuuuulllululdllluldlldluulululuululldlulurururul',
      'ulllurullulululrlrlddululuuuulllurulluldluuullllulldluuldlluldluullullldluuulldlluludluuuu',
      'rdrluldllllldldldlludlllddurrdldddruldldlluduudlldluldldldludldlludlldluldlllldllluldlldul',
    ],
  },
  {
    name: 'obstacles on 6x6',
    options: { size: 6, obstacles: 5 },
    moves: [
      'rruurururrrurrururuuruurrrruuurruruurrrurruruuururururrurrurruurrurrrrururrrrurrrduurrurrr',
      'rrrdrdrrdrrddrddrdrdrddrdrrrrddruruurrrrdrurruuuruuruuruudururrrurrrdurrurrrurrdruruurruru',
      'rruurrdrdrdrdrrduuuruurrrurruurruruururuuruuruuurruduurruururruuruuruuurulurruurrrullruuuu',
      'lruuruulullluruuuuuurrruruuurlullllluulluuuuuluulluudluldllldlddlllldlldddllulluluullulull',
      'lruuruululllurdldlllldllllldlddldllulullululullululuululldulluullulduulllululluululuuldull',
    ],
  },
];

const engine = createEngine();

describe('the levels of the 2048 AI', () => {
  it.each(GAMES)('keep their moves in $name', ({ name, options, rows, moves }) => {
    const start = rows?.split('/').map((row) => row.split(' ').map(Number)) ?? null;
    const startValue = options?.startValue ?? 2;
    const played = [1, 2, 3, 4, 5].map((level) => {
      let letters = '';
      const choose = (board) => {
        const move = finish(engine.suggest({ board, startValue, level }, () => 0));
        letters += move?.[0] ?? '';
        return move;
      };
      playGame(choose, { ...options, seed: name, board: start }, MAX_MOVES);
      return letters;
    });
    expect(played).toEqual(moves.map((letters) => letters.slice(0, MAX_MOVES)));
  });
});

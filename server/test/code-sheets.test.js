// Codes as people paste them, and as spreadsheets save them.
import { expect, it } from 'vitest';
import { sharedServer } from './support/serve.js';

const server = sharedServer('SQLite', {});
const preview = async (text, query = '') =>
  (await server.admin('POST', `codes/preview?${query}`, text)).body;

it.each([
  ['one on each line', '000123\nBUN-2\n', '000123 BUN-2'],
  ['Windows, with blank rows', '\ufeffCode\r\n\r\n000123\r\n \r\nBUN-2\r\n', '000123 BUN-2'],
  ['an old Mac', 'A-1\rA-2', 'A-1 A-2'],
  ['a line with commas', 'A-1, A-2, A-3', 'A-1 A-2 A-3'],
  ['a list from a chat', 'Here are the new ones:\n- A-1\n- A-2', 'A-1 A-2'],
  [
    'semicolons and a title',
    'Frühling;;\nNr;Gutscheincode;Wert\n1;007;5,00\n;;\n2;008;5,00',
    '007 008',
  ],
  ['a hint for Excel', 'sep=;\nid;Coupon code\n1;A-1\n2;A-2', 'A-1 A-2'],
  [
    'tabs, beside another kind of code',
    'Post code\tPromo code\nN1 9GU\tA-1\nE2 7DG\tA-2',
    'A-1 A-2',
  ],
  ['quotes', '"note","code"\n"a, b\nc","A-1"\n"","A,2"', 'A-1 A,2'],
  ['zeros that were guarded', 'code\n="007"\n\'008', '007 008'],
  ['a total, and a second heading', 'code,value\nA-1,5\ncode,value\nA-2,5\nTotal,10', 'A-1 A-2'],
  ['a table in Markdown', '| Code | Value |\n|---|---|\n| A-1 | 5 |\n| A-2 | 5 |', 'A-1 A-2'],
  ['a heading in other words', 'Numéro\nAB12\nCD34', 'AB12 CD34'],
  ['such headings in capitals', 'TUNNUS,ARVO\nAB12CD,5\nEF34GH,5', 'AB12CD EF34GH'],
  [
    'other columns and no heading',
    '1,A-1,2027-01-31,a@example.com\n2,A-2,2027-01-31,b@example.com',
    'A-1 A-2',
  ],
  ['a first code with no digit', 'xKqPz\nb7Rt2\nM4nn9\np0Qa1', 'xKqPz b7Rt2 M4nn9 p0Qa1'],
  ['a first code that is a word', 'WELCOME\nBUN-1\nBUN-2\nBUN-3', 'WELCOME BUN-1 BUN-2 BUN-3'],
  ['a first code that is a small number', '77\n1001\n1002\n1003', '77 1001 1002 1003'],
  ['codes that begin as headings do', 'CODE-A\nCOUPON-B\nTOTAL-5', 'CODE-A COUPON-B TOTAL-5'],
  ['invisible signs', '\u00a0A-1\u200b\n\u200eA-2', 'A-1 A-2'],
  ['a lost letter in another column', 'code;name\nA-1;M\ufffdller', 'A-1'],
])('reads %s', async (_, text, codes) => {
  expect(await preview(text)).toMatchObject({ first: codes.split(' '), problem: null });
});

it.each([
  ['a rounded number', 'code\n1234\n1.23457E+15', 'In row 3, "1.23457E+15" is a number that'],
  ['a lost letter', 'FR\ufffdH-1', 'has lost a letter'],
  ['two likely columns', 'A-1,X-1\nA-2,X-2', 'which column'],
  ['amounts whose codes are missing', 'Tunnus,Arvo\n,5\n,5\n,10', 'which column'],
  ['only a heading', 'Code\n', 'no code'],
  ['an open quote', 'A-1\n"A-2\nA-3', 'never closed'],
  ['a workbook', 'PK\x03\x04\0\0', 'CSV UTF-8'],
])('refuses %s, and adds none of it', async (_, text, words) => {
  await server.admin('PUT', 'boards/shop', { game: '2048', reward: { score: 0 } });
  const { status, body } = await server.admin('POST', 'boards/shop/codes?tier=0', text);
  expect([status, body.message]).toEqual([400, expect.stringContaining(words)]);
  expect((await server.admin('GET', 'boards/shop')).body.codes.left).toBe(0);
});

it('takes the column and the first row from whoever knows better', async () => {
  expect((await preview('A-1,X-1\nA-2,X-2\nA-3,X-3', 'column=2&firstRow=2')).first).toEqual([
    'X-2',
    'X-3',
  ]);
  expect((await preview('Welcome\nA-1\nA-2', 'firstRow=1')).first).toEqual([
    'Welcome',
    'A-1',
    'A-2',
  ]);
});

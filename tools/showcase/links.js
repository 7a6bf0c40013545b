import { check, LinkState } from 'linkinator';

const NOT_CHECKED = [
  // Other sites are not ours to check.
  '^https?://(?!localhost|127\\.0\\.0\\.1)',
  // Its pages exist only once its scripts have run.
  '/storybook/',
  // The 404 recipe links here on purpose.
  '/no/such/page$',
];

/** Follows every link from the site's first page. Throws a list of those that lead to no file or heading. */
export async function checkLinks(folder) {
  const { links } = await check({
    path: folder,
    recurse: true,
    checkFragments: true,
    linksToSkip: NOT_CHECKED,
  });
  const broken = links
    .filter(({ state }) => state === LinkState.BROKEN)
    .map(({ url, parent }) => `  ${url}, in ${parent}`);
  if (broken.length > 0) throw Error(`These links are broken:\n${broken.join('\n')}`);
}

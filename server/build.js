// Builds dist/ from this folder, the rules in ../src, and the games' script in ../dist.
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from './package.json' with { type: 'json' };

process.chdir(import.meta.dirname);
if (!existsSync('../dist/arcade.classic.js'))
  throw Error('The games are not built. Run `npm run build` in the folder above.');

const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
await build({
  ...common,
  entryPoints: { cli: 'src/cli.ts', server: 'src/server.ts', worker: 'src/checking/worker.ts' },
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  splitting: true,
  external: Object.keys(manifest.dependencies),
});
await build({
  ...common,
  entryPoints: ['admin/page.ts', 'admin/page.css'],
  outdir: 'dist/admin',
  target: 'es2022',
  minify: true,
});

for (const [from, to] of [
  ['admin/index.html', 'dist/admin/index.html'],
  ['../dist/arcade.classic.js', 'dist/admin/games.js'],
  ['../dist/THIRD-PARTY-NOTICES.txt', 'dist/THIRD-PARTY-NOTICES.txt'],
])
  copyFileSync(from, to);

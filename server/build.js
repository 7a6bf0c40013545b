// Builds dist/ from this folder, the rules in ../src, and the library's files in ../dist.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import manifest from './package.json' with { type: 'json' };

process.chdir(import.meta.dirname);
if (!existsSync('../dist/arcade.js'))
  throw Error('The games are not built. Run `npm run build` in the folder above.');

const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
};

/** The licences of the packages in a bundle. Minifying drops their comments. */
function notices({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json')));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    const text = file ? readFileSync(join(folder, file), 'utf8').trim() : license;
    return `${name} ${version}\n\n${text}\n`;
  });
}

/** Quality 11 would save a few percent, and take many times as long. */
function compress(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|css|html)$/.test(name)) continue;
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
    writeFileSync(`${path}.gz`, gzipSync(bytes));
  }
}

const languages = readdirSync('../dist/languages').flatMap(
  (name) => /^.+(?=\.js$)/.exec(name) ?? [],
);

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
const { metafile } = await build({
  ...common,
  entryPoints: ['admin/page.ts', 'admin/page.css'],
  outdir: 'dist/admin',
  target: 'es2022',
  minify: true,
  metafile: true,
  define: { LANGUAGES: JSON.stringify(languages) },
});

cpSync('src/thread.cjs', 'dist/thread.cjs');
cpSync('admin/index.html', 'dist/admin.html');
cpSync('../dist', 'dist/arcade', { recursive: true });
for (const folder of ['dist/admin', 'dist/arcade']) compress(folder);
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  [readFileSync('../dist/THIRD-PARTY-NOTICES.txt', 'utf8'), ...notices(metafile)].join('\n---\n\n'),
);

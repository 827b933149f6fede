// Runs clang and its linker. Each is called directly, since clang's driver would cost a further start.

import { runLLVM } from '@yowasp/clang';
import { textOf } from '../page/packing.js';

/** @import { Tree } from '@yowasp/clang' */
/** @typedef {{file: string, line: number, column: number, severity: string, message: string}} Diagnostic */
/** @typedef {Iterable<[string, string | Uint8Array]>} Files */

const CHECKS = '-fsanitize=array-bounds,integer-divide-by-zero,null';
const COMPILE = `clang -cc1 -triple wasm32-unknown-wasip1 -emit-obj -disable-free -fvisibility=hidden ${CHECKS}
  -fgnuc-version=4.2.1 -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -std=c11
  -DTR_NO_INLINE -Wall -Wno-unused -Werror=return-type -ferror-limit 5 -fno-caret-diagnostics
  -dependency-file reads -MT unit -o product`.split(/\s+/);
const LIBC = '/usr/lib/wasm32-wasip1';

/** @param {Files} files */
function treeOf(files) {
  /** @type {Tree} */
  const tree = {};
  for (const [path, contents] of files) {
    const names = path.split('/');
    const folder = names.slice(0, -1).reduce((outer, name) => /** @type {Tree} */ (outer[name] ??= {}), tree);
    folder[names[names.length - 1]] = contents;
  }
  return tree;
}

/**
 * @param {string[]} words
 * @param {Files} files
 */
async function run(words, files) {
  let said = '';
  /** @param {Uint8Array | null} bytes */
  const hear = (bytes) => { said += textOf(bytes ?? undefined); };
  try {
    const made = await runLLVM(words, treeOf(files), { stdout: hear, stderr: hear, decodeASCII: false });
    return { said, made: /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (made) };
  } catch (error) {
    if (!(/** @type {{code?: number}} */ (error).code)) throw error;
    return { said };
  }
}

/** @param {string} path */
const tidyPath = (path) => decodeURIComponent(new URL(path, 'file:///').pathname.slice(1));

/** @param {Uint8Array | undefined} rule For make. Gives its prerequisites, of which the source is the first. */
export const readsIn = (rule) => (textOf(rule).replaceAll('\\\n', ' ').split('\n')[0].match(/\S+/g) ?? [])
  .slice(1).map(tidyPath);

/**
 * @param {string} source
 * @param {string[]} flags
 * @param {Files} files
 * @returns {Promise<{object?: Uint8Array, reads: string[], diagnostics: Diagnostic[]}>}
 */
export async function compile(source, flags, files) {
  const { said, made } = await run([...COMPILE, ...flags, source], files);
  const diagnostics = [...said.matchAll(/^(.+?):(\d+):(\d+): (?:fatal )?(error|warning): (.*?)(?: \[-W.*\])?$/gm)]
    .map(([, file, line, column, severity, message]) =>
      ({ file: tidyPath(file), line: Number(line), column: Number(column), severity, message }));
  if (!made && !diagnostics.some(({ severity }) => severity === 'error')) diagnostics.push(placeless(said));
  return { object: made?.product, reads: readsIn(made?.reads), diagnostics };
}

/** @param {string} message */
const placeless = (message) => ({ file: '', line: 0, column: 0, severity: 'error', message });

/** @param {string} complaint */
const plainly = (complaint) => complaint
  .replace(/.*undefined symbol: (\w+).*/, (_, name) => `nothing defines ${name.replace(/^__main_\w+/, 'main')}`)
  .replace(/function signature mismatch: (\w+)/, '$1 is not defined with the types that its callers use');

/**
 * @param {Uint8Array[]} objects
 * @param {string[]} flags As for clang.
 * @param {boolean} hasMain
 */
export async function link(objects, flags, hasMain) {
  const start = hasMain ? [`${LIBC}/crt1-command.o`] : [`${LIBC}/crt1-reactor.o`, '--entry=_initialize'];
  const files = new Map(objects.map((object, i) => [`${i}.o`, object]));
  // The first definition wins, since this C library has stubs of some that c/files.c supplies.
  const { said, made } = await run(['wasm-ld', '-m', 'wasm32', `-L${LIBC}`, '--fatal-warnings', ...start,
    '--allow-multiple-definition', ...files.keys(),
    ...flags.flatMap((flag) => flag.replace(/^-Wl,/, '').split(',')), '-lc',
    '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a', '-o', 'product'], files);
  const complaints = new Set([...said.matchAll(/error: (.*)/g)].map(([, complaint]) => plainly(complaint)));
  return { module: made && await WebAssembly.compile(made.product), diagnostics: [...complaints].map(placeless) };
}

export const loadTools = () => runLLVM(undefined, {}, { fetchProgress() {} });

// A chapter's zip as a reader has it: unpacked outside the checkout, at a path with a space.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { read } from '../../build/weave/files.js';
import { outputOf, scratchFolder } from '../book/tools.js';
import { agreesToRounding } from '../running/rounding.js';

export const DOWNLOADS = 'out/html/downloads';
export const ZIPPED = readdirSync(DOWNLOADS).filter((file) => file.endsWith('.zip'))
  .map((file) => basename(file, '.zip'));
export const WARNINGS = '-Wall -Wextra -Wpedantic -Werror';

/** These print the worst of float's rounding errors, which depends on the C library and the processor. */
const MEASURES_ROUNDING = /^(gimbal-trip-float|tr-speed .*--check)/;

const workshop = scratchFolder();

/**
 * Each command whose output the chapter prints, with that output.
 * @param {string} name
 */
const printedIn = (name) => [...read(`out/weave/strict/${name}.md`)
  .matchAll(/^( *)(`{3,})\{\.command\}\n(.*?)\n\1\2\n(?:\s*(`{3,})\{\.output\}\n(.*?)\n\1\4\n)?/gms)]
  .map(([, , , command, , output = '']) => ({ command, output }));

/** @param {string} text With its messages first, since they and the output arrive by two streams. */
const tidied = (text) => text.trim().split(/\r?\n/).map((line) => line.trimEnd())
  .sort((a, b) => Number(/^[\w-]+: /.test(b)) - Number(/^[\w-]+: /.test(a))).join('\n');

export class Unpacked {
  /** @param {string} name */
  constructor(name) {
    const parent = mkdtempSync(`${workshop}/my downloads `);
    outputOf('unzip', '-q', `${DOWNLOADS}/${name}.zip`, '-d', parent);
    assert.deepEqual(readdirSync(parent), [name]);
    this.name = name;
    this.folder = `${parent}/${name}`;
    /** @type {Record<string, string | undefined>} None of the settings of the make that runs the tests. */
    this.environment = { PATH: process.env.PATH, HOME: parent, LC_ALL: 'C.UTF-8' };
  }

  /** @param {string} command */
  async run(command) {
    const shell = spawn('bash', ['-o', 'pipefail', '-c', `exec 2>&1; ${command}`],
      { cwd: this.folder, env: this.environment, stdio: ['ignore', 'pipe', 'ignore'] });
    let said = '';
    shell.stdout.setEncoding('utf8').on('data', (text) => { said += text; });
    const [status] = await once(shell, 'close');
    return { status, said };
  }

  /** @param {string} command */
  async succeed(command) {
    const { status, said } = await this.run(command);
    assert.equal(status, 0, `${this.name}: ${command}\n${said}`);
    return said;
  }

  /** @param {string} preamble For the shell, to make the programs' names work. */
  async expectWhatIsPrinted(preamble) {
    const printed = printedIn(this.name);
    assert.ok(printed.length > 0, `${this.name} prints no command`);
    const readme = read(`${this.folder}/README.md`);
    for (const { command, output } of printed) {
      assert.ok(readme.includes(command), `the README lacks ${command}`);
      const { said } = await this.run(`${preamble}\n${command}`);
      assert.ok(agreesToRounding(tidied(output), tidied(said), MEASURES_ROUNDING.test(command)),
        `${this.name}: ${command}\nis printed with\n${output}\nbut gave\n${said}`);
    }
  }
}

// xprof serve on a folder that FPM writes and prunes meanwhile.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from './served.js';
import { PHP, ROOT, open, rows } from './support.js';

const env = { XPROF_TEST_EXTENSION: join(ROOT, 'modules/xprof.so'), ...process.env };
const site = spawn(PHP, [join(ROOT, 'tests/browser/programs/site.php')], { env, stdio: ['pipe', 'pipe', 'inherit'] });
const [address, directory] = String(await once(site.stdout, 'data'))
    .trim()
    .split(' ');
const url = await serve(directory);
after(() => site.stdin.end());

/** Returns the name of its profile. */
async function visit(query = '') {
    const response = await fetch(`${address}?${query}`, { headers: { 'X-Xprof': '0123456789abcdef' } });
    await response.text();
    return response.headers.get('X-Xprof-Profile');
}

const box = (page, name) => page.locator(`[aria-label="Select ${name}"]`);

test('a new profile shows without a reload, with its statements, its top finding and a link to the line', async t => {
    const page = await open(t, url);
    await page.getByText('There is no profile yet').waitFor();
    const name = await visit('items=200&rates');
    const link = page.locator('td.finding a');
    await link.waitFor();
    const [{ file, statements, finding }] = await rows(page.locator('.sheet'));
    assert.deepEqual([file, statements, finding], [name, 201, 'N+1 stock.php:10']);
    await page.getByRole('button', { name: 'Editor' }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    assert.match(await link.getAttribute('href'), /^phpstorm:\/\/open\?file=%2F.*own%2Fstock\.php&line=10$/);
});

test('the name in X-Xprof-Profile opens as a URL, and waits for the file', async t => {
    const name = await visit('items=3&rates&hold');
    const page = await open(t, `${url}${name}#view=waiting`);
    await page.getByText(`Waiting for ${name}`).waitFor();
    await visit('release');
    await page.getByText('GET stock:?').first().waitFor();
    await page.getByText('/own/rates.php').first().waitFor();
});

test('the place, the focus and the ticks stay while profiles come and are pruned', async t => {
    const names = [];
    while (names.length < 20) {
        names.push(await visit());
    }
    const page = await open(t, url);
    await box(page, names[2]).check();
    const top = (await box(page, names[2]).boundingBox()).y;
    await box(page, await visit()).waitFor();
    assert.ok(Math.abs((await box(page, names[2]).boundingBox()).y - top) <= 1);
    assert.ok(await box(page, names[2]).evaluate(input => input.checked && input === document.activeElement));

    const saved = () => readdirSync(directory).filter(name => name.endsWith('.xprof'));
    for (let more = 0; more < 300 && names.every(name => saved().includes(name)); more++) {
        await visit();
    }
    await box(
        page,
        names.find(name => !saved().includes(name)),
    ).waitFor({ state: 'detached' });
});

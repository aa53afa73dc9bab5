// xprof serve, as a person uses it.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { idle, serve } from './served.js';
import { folder, known, open, record, region, rows } from './support.js';

const directory = join(folder, 'served');
const MARKUP = 'GET /<img src=x onerror=alert(1)>';
for (const [file, subject, second, wt] of [
    ['b #1&.xprof', 'GET /cart', 1, 5000],
    ['a.xprof', 'GET /cart', 2, 7000],
    ['c.xprof', MARKUP, 3, 1000],
]) {
    known({ work: { wt, mu: 0, pmu: wt } }, { subject, started_at_us: second * 1e6 }, join(directory, file));
}
record('shop.php', { file: join(directory, 'real.xprof') });

const url = await serve(directory);
const list = `${url}#view=profiles`;

const files = async page => (await rows(page.locator('.sheet'))).map(row => row.file);
const choose = (page, file) => page.getByLabel(`Select ${file}`).check();

test('the list has time, request, duration and memory, newest first', async t => {
    const page = await open(t, list, { timezoneId: 'UTC' });
    assert.deepEqual(await files(page), ['real.xprof', 'c.xprof', 'a.xprof', 'b #1&.xprof']);
    await page.getByText('0.98 KiB').waitFor();
    const { time, subject, wt, memory } = (await rows(page.locator('.sheet')))[1];
    assert.deepEqual([time, subject, wt, memory], ['1970-01-01 00:00:03', MARKUP, 1000, 1000]);
});

test('the list sorts and filters', async t => {
    const page = await open(t, list);
    await page.click('[data-sort=wt]');
    assert.deepEqual(await files(page), ['real.xprof', 'a.xprof', 'b #1&.xprof', 'c.xprof']);
    await page.getByRole('searchbox').fill('/cart');
    await idle(page);
    assert.deepEqual(await files(page), ['a.xprof', 'b #1&.xprof']);
});

test('all that the filter leaves can be merged', async t => {
    const page = await open(t, `${list}&search=cart`);
    await idle(page);
    await page.getByText('Select all').click();
    await page.getByText('Merge').click();
    await page.getByText('sum of 2 runs').waitFor();
    assert.equal((await rows(region(page, 'Top functions')))[0].self, 12_000);
});

test('two profiles are compared with the older as before', async t => {
    const page = await open(t, list);
    await choose(page, 'a.xprof');
    await choose(page, 'b #1&.xprof');
    await page.getByText('Compare').click();
    await region(page, 'Got worse').waitFor();
    assert.deepEqual((await rows(region(page, 'Got worse')))[0].self, [5000, 7000]);
});

test('several profiles can be the baseline', async t => {
    const page = await open(t, list);
    await choose(page, 'a.xprof');
    await choose(page, 'b #1&.xprof');
    await page.getByText('Use as baseline').click();
    await choose(page, 'c.xprof');
    await page.getByText('Compare').click();
    await region(page, 'Got better').waitFor();
    assert.deepEqual((await rows(region(page, 'Got better')))[0].self, [6000, 1000]);
});

test('an opened profile redraws its call graph around a function, and back', async t => {
    const page = await open(t, list);
    const sleep = page.locator('.node', { hasText: 'usleep' });
    await page.getByRole('link', { name: 'shop.php' }).click();
    await page.getByRole('tab', { name: 'Call graph' }).click();
    await sleep.waitFor();
    await page.locator('.node', { hasText: 'discount' }).click();
    await page.getByText('Call graph around it').click();
    await sleep.waitFor({ state: 'detached' });
    await page.locator('.node', { hasText: 'checkout' }).waitFor();
    const names = await page.locator('.node > title').allTextContents();
    assert.deepEqual(names.filter(name => name.startsWith('Shop')).sort(), [
        'Shop\\Pricing\\discount',
        'Shop\\Pricing\\spin',
    ]);
    await page.goBack();
    await sleep.waitFor();
});

test('the graph around a function that was searched for is not faded', async t => {
    const page = await open(t, `${url}report?file=real.xprof#search=discount&fn=Shop\\Pricing\\discount`);
    await page.getByText('Call graph around it').click();
    await page.locator('.node', { hasText: 'checkout' }).waitFor();
    assert.equal(await page.locator('.faded').count(), 0);
});

// Sampled profiles: the timeline, and samples in place of calls.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { clickFrame, hover, known, open, record, report, rows } from './support.js';

/** A sampled profile with a sample of 10 ms for each of these nodes. */
function inOrder(stacks, nodes) {
    const path = known(stacks, { flags: 256 });
    const samples = nodes.map((node, i) => [node, (i + 1) * 1e7, 1e7]);
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path)), samples }));
    return path;
}

/** Ten samples of 10 ms: a a a(c) b b b b a main a. `kept` of them are in order; the rest are only counted. */
function sampled(kept) {
    const stacks = {
        '': { ct: 1, wt: 10_000 },
        a: { ct: 4, wt: 40_000 },
        'a;c': { ct: 1, wt: 10_000 },
        b: { ct: 4, wt: 40_000 },
    };
    return inOrder(stacks, [1, 1, 2, 3, 3, 3, 3, 1, 0, 1].slice(0, kept));
}

const url = report([sampled(10)]);

test('neighbouring samples in one call make one frame, in time order', async t => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'Timeline' }).click();
    const seen = [];
    for (const [row, share] of [
        [1, 0.15],
        [2, 0.15],
        [2, 0.25],
        [1, 0.5],
        [1, 0.75],
        [1, 0.85],
        [1, 0.95],
    ]) {
        seen.push(Object.values((await hover(page, row, share)) ?? {}).join(' '));
    }
    assert.deepEqual(seen, [
        'a 0 µs 30.0 ms',
        '',
        'c 20.0 ms 10.0 ms',
        'b 30.0 ms 40.0 ms',
        'a 70.0 ms 10.0 ms',
        '',
        'a 90.0 ms 10.0 ms',
    ]);
});

test('a click zooms to a stretch of time, which the URL keeps', async t => {
    const page = await open(t, `${url}#view=timeline`);
    await clickFrame(page, 1, 0.5);
    await page.reload();
    assert.deepEqual([(await hover(page, 1, 0.01)).name, (await hover(page, 1, 0.99)).name], ['b', 'b']);
});

test('a timeline that ends before the profile does says so', async t => {
    const page = await open(t, `${report([sampled(5)])}#view=timeline`);
    await page.getByText('Samples in time order, for the first 50.0 ms of 100 ms').waitFor();
});

test('only the own code and what it calls is shown, when asked', async t => {
    const own = 'App\\page';
    const stacks = {
        [`${own};Orm\\find;Orm\\row;App\\cast`]: { ct: 2, wt: 20_000 },
        [`${own};Orm\\find;Orm\\close`]: { ct: 2, wt: 20_000 },
    };
    const page = await open(t, `${report([inOrder(stacks, [4, 4, 5, 5])])}#view=timeline&code=all`);
    const third = async () => [(await hover(page, 3, 0.25))?.name, (await hover(page, 3, 0.75))?.name];
    assert.deepEqual(await third(), ['Orm\\row', 'Orm\\close']);
    await page.getByRole('button', { name: 'Own code' }).click();
    assert.deepEqual(await third(), ['App\\cast', undefined]);
    assert.deepEqual(Object.values(await hover(page, 2, 0.75)), ['Orm\\find', '0 µs', '40.0 ms']);
    await page.getByRole('searchbox').fill('cast');
    await page.getByText('1 span, 20.0 ms').waitFor();
});

test('samples are counted with and without callees, and never called calls', async t => {
    const page = await open(t, `${url}#view=functions&metric=ct`);
    assert.equal(await page.locator('[data-metric=ct]').textContent(), 'Samples10');
    assert.deepEqual(
        (await rows(page.locator('.sheet'))).find(row => row.name === 'a'),
        { name: 'a', self: 4, total: 5 },
    );
});

test('a real sampled program ends in its sleep', async t => {
    const profile = record('shop.php', { flags: 'sample,cpu', settings: ['xprof.interval_us=1000'] });
    const page = await open(t, `${report([profile])}#view=timeline`);
    assert.equal((await hover(page, 3, 0.99)).name, 'Shop\\Storage\\fetchStock');
});

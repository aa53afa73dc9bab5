// Two profiles compared.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { craft, hover, json, known, open, pixel, record, region, report, rows } from './support.js';

test('on real profiles, the summary and the table have the figures of top --json', async t => {
    const profiles = [record('shop.php'), record('shop.php', { args: ['after'] })];
    const page = await open(t, report(['--base', ...profiles]));
    const named = async title => (await rows(region(page, title))).map(row => row.name);
    assert.ok((await named('Got worse')).includes('time_nanosleep'));
    assert.ok((await named('Got better')).includes('usleep'));

    const sides = profiles.map(profile => json('top', '--limit', '0', profile).functions);
    const pair = (name, key) => sides.map(side => side.find(row => row.name === name)?.[key] ?? 0);
    await page.getByRole('tab', { name: 'Functions' }).click();
    const shown = await rows(page.locator('.sheet'));
    assert.equal(shown.length, new Set(sides.flat().map(row => row.name)).size);
    for (const { name, self, total, calls } of shown) {
        assert.deepEqual([self, total, calls], [pair(name, 'self_wt'), pair(name, 'wt'), pair(name, 'ct')]);
    }
});

const before = known({ slower: { wt: 2000 }, gone: { wt: 6000 }, same: { wt: 4000 } }, { runs: 2 });
const url = report(['--base', before, known({ slower: { wt: 5000 }, same: { wt: 2000 } })]);

test('figures are per run, ranked by the size of the change, and marked better or worse', async t => {
    const page = await open(t, `${url}#view=functions`);
    const shown = (await rows(page.locator('.sheet'))).slice(0, 2).map(row => [row.name, row.before, row.after]);
    assert.deepEqual(shown, [
        ['slower', 1000, 5000],
        ['gone', 3000, 0],
    ]);
    assert.equal(await page.locator('.sheet .self .worse').textContent(), '+4.00 ms+400%');
    assert.equal(await page.locator('.sheet .self .better').textContent(), '−3.00 ms−100%');
});

test('the flame graph is red for worse, blue for better or gone, and grey for the same', async t => {
    const page = await open(t, `${url}#view=flame`);
    const tint = async share => {
        const [red, , blue] = await pixel(page, 1, share);
        return Math.sign(Math.trunc((red - blue) / 20));
    };
    assert.deepEqual([await tint(0.2), await tint(0.6), await tint(0.9)], [1, -1, 0]);
    const { name, Before, After } = await hover(page, 1, 0.6);
    assert.deepEqual([name, Before, After], ['gone', '3.00 ms', '0 µs']);
});

test('with several runs a side, what is within noise is listed apart, and one run a side proves nothing', async t => {
    const side = (steady, cold) =>
        craft(`mkdir($path); foreach (range(0, 11) as $i) {
            profile("$path/$i.xprof", ['steady' => ['wt' => ${steady} + $i], 'cold' => ['wt' => $i ? 500 : ${cold}]]);
        }`);
    const page = await open(t, report(['--base', side(2000, 500), side(2600, 90000)]));
    const named = async title => (await rows(region(page, title))).map(row => row.name);
    assert.deepEqual([await named('Got worse'), await named('Within noise')], [['steady'], ['cold']]);
    await page.getByRole('tab', { name: 'Functions' }).click();
    assert.deepEqual(await page.locator('.sheet td.proven').allTextContents(), ['noise', 'yes', '']);

    const notes = (await open(t, url)).getByRole('list', { name: 'Notes' });
    assert.match(await notes.textContent(), /proves nothing/);
});

test('a saved page names its files, and with its sides swapped reads like the page made that way round', async t => {
    const side = (wt, more) =>
        craft(`mkdir($path); foreach (range(0, 11) as $i) {
            profile("$path/$i.xprof", ['steady' => ['wt' => ${wt} + $i], '${more}' => ['wt' => ${wt / 4} + $i]]);
        }`);
    const [first, second] = [side(2000, 'old'), side(2900, 'new')];
    const read = async page => {
        await page.getByRole('tab', { name: 'Summary' }).click();
        const texts = [await page.locator('.masthead').innerText(), await page.locator('.cards').innerText()];
        await page.getByRole('tab', { name: 'Functions' }).click();
        return [...texts, await page.locator('.sheet').innerText()];
    };
    const page = await open(t, report(['--base', first, second]));
    const asMade = await read(page);
    assert.ok(asMade[0].includes(`12 files in ${first}`));

    const based = folder => page.locator('.subject p', { hasText: 'Before' }).filter({ hasText: `in ${folder} ` });
    await page.getByRole('button', { name: 'Swap sides' }).click();
    await based(second).waitFor();
    assert.deepEqual(await read(page), await read(await open(t, report(['--base', second, first]))));
    await page.getByRole('button', { name: 'Swap sides' }).click();
    await based(first).waitFor();
    assert.deepEqual(await read(page), asMade);
});

test('a total is coloured if its change is proven and not slight, and so is that of waiting', async t => {
    const side = (wait, step, bytes) =>
        craft(`mkdir($path); foreach (range(0, 11) as $i) {
            $work = ['wt' => 900 + $i * ${step}];
            $sleep = ['wt' => ${wait} + $i, 'cpu' => 0, 'mu' => ${bytes}];
            profile("$path/$i.xprof", ['App\\work' => $work + ['cpu' => $work['wt']], 'usleep' => $sleep]);
        }`);
    const page = await open(t, report(['--base', side(2000, 10, 100000), side(3000, 14, 100200)]));
    const trend = metric =>
        page.locator(`[data-metric=${metric}] small`).evaluate(small => [small.className, small.textContent]);
    assert.deepEqual(await trend('wait'), ['worse', '+49.9% typically']);
    assert.deepEqual(await trend('cpu'), ['muted', '+2.3% within noise']);
    assert.deepEqual(await trend('mu'), ['muted', '+0.2%']);
});

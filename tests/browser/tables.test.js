// The summary, the function table and the panel, on a real profile, against the command's own figures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { doubleClick, fragment, go, json, open, record, region, report, rows } from './support.js';

const profile = record('shop.php', { flags: 'cpu,memory,heap' });
const url = report([profile]);
const { functions } = json('top', '--limit', '0', profile);
const byName = (a, b) => (a.name < b.name ? -1 : 1);
const pick = (list, ...keys) => list.map(row => keys.map(key => row[key]));

test('the report opens on the top functions by self time', async t => {
    const shown = await rows(region(await open(t, url), 'Top functions'));
    assert.deepEqual(pick(shown, 'self'), pick(functions.slice(0, 10), 'self_wt'));
    assert.deepEqual(pick(shown.slice(0, 2), 'name', 'calls'), pick(functions.slice(0, 2), 'name', 'ct'));
});

test('the heaviest path leads to the cost, and opens in the flame graph', async t => {
    const page = await open(t, `${url}#metric=cpu`);
    const path = await rows(region(page, 'Heaviest path'));
    assert.deepEqual([path[0].name, path.at(-3).name], ['main()', 'checkout']);
    assert.deepEqual(pick(path.slice(-2), 'name'), [['Shop\\Pricing\\discount'], ['Shop\\Pricing\\spin']]);
    assert.equal(path.at(-2).total, functions.find(row => row.name === 'Shop\\Pricing\\discount').cpu);
    await page.getByText('Show in the flame graph').click();
    await page.getByText('Reset zoom').waitFor();
});

test('the page offers every metric that the extension records', async t => {
    const page = await open(t, url);
    const offered = await page.locator('[data-metric]').evaluateAll(tiles => tiles.map(tile => tile.dataset.metric));
    assert.deepEqual(offered.sort(), [...json('top', profile).meta.metrics, 'wait'].sort());
});

test('the header names what was profiled and has the totals', async t => {
    const page = await open(t, url);
    const main = functions.find(row => row.name === 'main()');
    const total = async key => (await page.locator(`[data-metric=${key}]`).getAttribute('title')).split('\n')[1];
    assert.match(await page.locator('h1').textContent(), /shop\.php$/);
    assert.equal(await total('wt'), `${main.wt.toLocaleString('en-US')} µs`);
    assert.ok([0, 1].includes(main.wt - main.cpu - Number((await total('wait')).replace(/\D/g, ''))));
    assert.equal(await total('ct'), functions.reduce((sum, row) => sum + row.ct, 0).toLocaleString('en-US'));
    assert.equal(await page.locator('.notes').count(), 0);
});

test('the function table has the figures of top --json, for each metric', async t => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'Functions' }).click();
    const expected = functions.toSorted(byName);
    for (const metric of ['wt', 'cpu', 'mu', 'pmu', 'alloc', 'alloc_ct', 'live', 'live_ct', 'at_peak']) {
        await page.click(`[data-metric=${metric}]`);
        const shown = (await rows(page.locator('.sheet'))).sort(byName);
        assert.deepEqual(
            pick(shown, 'name', 'self', 'total', 'calls'),
            pick(expected, 'name', `self_${metric}`, metric, 'ct'),
        );
    }
});

test('waiting is wall time minus CPU time', async t => {
    const [first] = await rows((await open(t, `${url}#view=functions&metric=wait`)).locator('.sheet'));
    const row = functions.find(({ name }) => name === first.name);
    // The page rounds the difference down, and JSON each of the two times.
    assert.ok([0, 1].includes(row.self_wt - row.self_cpu - first.self));
    assert.ok([0, 1].includes(row.wt - row.cpu - first.total));
    assert.ok(first.self > 140_000);
});

test('a heading sorts the table, and again reverses it', async t => {
    const page = await open(t, `${url}#view=functions`);
    const counts = functions.map(row => row.ct).sort((a, b) => b - a);
    for (const expected of [counts, counts.toReversed()]) {
        await page.click('[data-sort=calls]');
        assert.deepEqual(pick(await rows(page.locator('.sheet')), 'calls').flat(), expected);
    }
    assert.equal(await page.locator('[aria-sort=ascending] :focus').textContent(), 'Calls');
});

test('the search filters by part of a name in any case, or by a pattern', async t => {
    const page = await open(t, url);
    const found = async query => {
        await page.getByRole('searchbox').fill(query);
        return pick(await rows(page.locator('.sheet')), 'name')
            .flat()
            .sort();
    };
    assert.deepEqual(await found('pricing\\t'), ['Shop\\Pricing\\tax']);
    assert.deepEqual(await found('/^(checkout|usleep)$/'), ['checkout', 'usleep']);
    for (const query of ['\\Shop\\Pricing\\tax', 'tax()', ' tax ', 'Shop\\\\Pricing\\\\tax', ' /tax$/i']) {
        assert.deepEqual(await found(query), ['Shop\\Pricing\\tax'], query);
    }
    assert.deepEqual(await found('\\usleep()'), ['usleep']);
    assert.deepEqual(await found('Category->grow()'), ['Shop\\Catalog\\Category::grow']);
    assert.deepEqual(await found('main()'), ['main()']);
    assert.equal(await page.getByRole('alert').textContent(), '');
    assert.deepEqual(await found('/(/'), []);
    await page.getByText('No function matches').waitFor();
    assert.match(await page.getByRole('alert').textContent(), /^Not a valid pattern: unterminated/);
});

test('a selected function shows its place, and the callers and callees of show --json', async t => {
    const page = await open(t, `${url}#view=functions`);
    const inPage = list => list.map(row => [row.name, row.recursive_ct === row.ct ? 'recursion' : row.wt, row.ct]);
    for (const { name, file, line } of functions.filter(row => /Category|spin|checkout|array_map/.test(row.name))) {
        await page.locator('.sheet').getByTitle(name, { exact: true }).click();
        const { callers, callees } = json('show', name, profile);
        assert.equal(await page.locator('.place').textContent(), file ? `${file}:${line}` : 'Builtins');
        for (const [title, expected] of [
            ['Callers', callers],
            ['Callees', callees],
        ]) {
            assert.deepEqual(
                pick(await rows(region(page, title)), 'name', 'total', 'calls').sort(),
                inPage(expected).sort(),
            );
        }
    }
});

test('a caller in the panel can be selected in turn', async t => {
    const page = await open(t, `${url}#fn=usleep`);
    await region(page, 'Callers').getByText('fetchStock').click();
    assert.equal(await page.locator('.details h2').textContent(), 'Shop\\Storage\\fetchStock');
});

test('a double click where the panel is about to open selects the row that was there', async t => {
    const page = await open(t, `${url}#view=functions`);
    for (const row of [4, 5, 6, 7]) {
        await go(page, 'view=functions');
        const cell = page.locator('.sheet tbody tr').nth(row);
        const { y, height } = await cell.boundingBox();
        await doubleClick(page, 1200, y + height / 2);
        assert.equal((await fragment(page)).fn, await cell.locator('.fn').getAttribute('title'));
    }
});

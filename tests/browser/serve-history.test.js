// xprof serve on two hosts' folders with counters: the history, and where it leads.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { idle, serve } from './served.js';
import { ROOT, craft, folder, go, json, open, region, rows } from './support.js';

// For six hours, each host counts 100 carts and 10 searches an hour, and keeps two carts. From the fourth, v2 is slower.
const START = (Math.floor(Date.now() / 3600e3) - 10) * 3600;
const fleet = craft(
    `require '${ROOT}/tests/counters/records.inc';
    foreach (['web1', 'web2'] as $host) {
        foreach (range(0, 5) as $i) {
            [$start, $release, $wt] = [(${START} + 3600 * $i + 60) * 1000000, $i < 3 ? 'v1' : 'v2', $i < 3 ? 10000 : 50000];
            $queries = $i < 3 ? [] : ['App\\cart;sql::SELECT ?' => ['ct' => 50, 'wt' => 40000]];
            foreach ([0, 1] as $n) {
                profile("$path/$host/xprof-auto-$i-$n.xprof", ['App\\cart' => ['wt' => 10000 + $n]] + $queries, [
                    'subject' => 'GET /cart', 'started_at_us' => $start, 'labels' => [['release', $release]],
                ]);
            }
            file_put_contents(
                Counters\\folder_in("$path/$host") . '/' . intdiv($start, Counters\\HOUR_US) . '-1.sums',
                Counters\\record('/cart', Counters\\figures(array_fill(0, 100, $wt)), $start, $release, $host)
                    . Counters\\record('/search', Counters\\figures(array_fill(0, 10, 2000)), $start, $release, $host),
            );
        }
    }
    mkdir("$path/web1/old");
    file_put_contents("$path/web2/xprof-auto-20260314-091502-482113-5d1c9a07be34f268.xprof", '{"format":"xprof"');`,
    join(folder, 'fleet'),
);
const hosts = [join(fleet, 'web1'), join(fleet, 'web2')];
const url = await serve(...hosts);

const sheet = page => rows(page.locator('.sheet'));
const time = hours => new Date((START + hours * 3600) * 1000).toISOString().slice(0, 16);
const period = hour => [`time>=${time(hour)}`, `time<${time(hour + 1)}`];
const ticked = page => page.locator('td :checked').count();

test("it opens on the history and the counters' figures; an hour leads to a route, and that to its profiles", async t => {
    const page = await open(t, url);
    const figures = row => ['key', 'runs', 'requests', 'p50', 'p95', 'total'].map(key => row[key]);
    assert.deepEqual((await sheet(page)).map(figures), json('list', '--by', 'route', ...hosts).groups.map(figures));
    assert.deepEqual(await page.locator('.release text').allTextContents(), ['v2', 'v1']);
    await page.getByText('Subfolders are left out: web1/old.').waitFor();
    await page.locator(`[data-hour="${START + 4 * 3600}"]`).click();
    await idle(page);
    assert.deepEqual(
        (await sheet(page)).map(row => row.requests),
        [200, 20],
    );
    await page.locator('button:text-is("/cart")').click();
    const names = ['web1', 'web2'].flatMap(host => [0, 1].map(n => `${host}/xprof-auto-4-${n}.xprof`));
    assert.deepEqual((await sheet(page)).map(row => row.file).sort(), names);
    await page.getByRole('button', { name: 'Select all' }).click();
    const merge = new URL(await page.getByRole('link', { name: 'Merge' }).getAttribute('href'), url);
    assert.deepEqual(merge.searchParams.getAll('where'), period(4));
    await page.getByRole('link', { name: 'Outliers' }).click();
    await page.getByText(/^Only the profiles from .* are compared/).waitFor();
});

test('each side of a comparison stands for the hour in which it was chosen, also after a reload', async t => {
    const page = await open(t, url);
    for (const [hour, action] of [
        [1, () => page.getByRole('button', { name: 'Use as baseline' }).click()],
        [4, () => page.reload()],
    ]) {
        await go(page, `view=profiles&hour=${START + hour * 3600}`);
        await idle(page);
        await page.getByRole('button', { name: 'Select all' }).click();
        await action();
    }
    await idle(page);
    const { searchParams } = new URL(await page.getByRole('link', { name: 'Compare' }).getAttribute('href'), url);
    assert.deepEqual([searchParams.getAll('baseWhere'), searchParams.getAll('where')], [period(1), period(4)]);
});

test("a release's mark compares it with the one before", async t => {
    const page = await open(t, url);
    await page.locator('a.release text').click();
    await region(page, 'Routes').waitFor();
    assert.deepEqual(
        (await rows(region(page, 'Routes'))).map(({ verdict, name, p50 }) => [verdict, name, p50]),
        [
            ['worse', '/cart', '9.88 ms → 49.4 ms'],
            ['noise', '/search', '1.98 ms'],
        ],
    );
    assert.match(await region(page, 'New findings').textContent(), /N\+1.*\/cart/);
    await page.getByRole('link', { name: 'Compare the functions' }).click();
    await region(page, 'Got worse').waitFor();
});

test('a finding of several profiles leads to the worst, from a deploy and from a sum', async t => {
    const page = await open(t, url);
    for (const path of ['releases', 'report?file=web1/xprof-auto-0-0.xprof&file=web1/xprof-auto-4-0.xprof']) {
        await page.goto(url + path);
        await page.getByRole('link', { name: 'Open that profile' }).first().click();
        await page.getByText(/^web\d\/xprof-auto-[345]-\d\.xprof · /).waitFor();
    }
});

test('Tab reaches a link to outliers', async t => {
    const page = await open(t, url);
    await page.locator('button:text-is("/cart")').focus();
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Outliers of /cart');
});

test('a range, a release or a time is ticked at once; no name or reason is cut off', async t => {
    const page = await open(t, `${url}#view=profiles`, { viewport: { width: 1150, height: 700 } });
    const isCut = cells => cells.some(cell => cell.scrollWidth > cell.clientWidth);
    assert.equal(await page.locator('td.file, td:has(.problem)').evaluateAll(isCut), false);
    await page.locator('td input').nth(1).click();
    await page.keyboard.down('Shift');
    await page.locator('td input').nth(5).click();
    await page.keyboard.up('Shift');
    assert.equal(await ticked(page), 5);
    for (const [label, count] of [
        ['Release v1', 12],
        ['The last day', 24],
        ['The last hour', 0],
    ]) {
        await page.getByLabel('Select a time or a release').selectOption({ label });
        assert.equal(await ticked(page), count);
    }
});

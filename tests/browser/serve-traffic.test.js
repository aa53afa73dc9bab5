// xprof serve on a day's traffic: routes, the plot, outliers, the filter, and finding one's way back.

import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { idle, serve } from './served.js';
import { craft, folder, json, known, open, region, rows } from './support.js';

// 1 to 20 are orders, of which 10 and 20 are slow. 21 to 250 are users. Of two jobs, the first is sampled.
const directory = join(folder, 'traffic');
craft(
    `for ($i = 1; $i <= 250; $i++) {
        $duty = $i <= 20 && $i % 10 === 0 ? ['App\\show;App\\duty' => ['wt' => 90000 + $i]] : [];
        profile("$path/$i.xprof", ['App\\show' => ['wt' => 1000 + $i, 'cpu' => $i]] + $duty, [
            'subject' => $i <= 20 ? "GET /orders/$i" : ($i < 250 ? "GET /api/users/$i" : 'GET /old/api/users'),
            'started_at_us' => 60000000 * $i,
            'status' => $i === 7 ? 500 : 200,
            'weight' => $i > 200 ? 5 : 1,
        ]);
    }
    foreach (['mail', 'sms'] as $i => $job) {
        profile("$path/job-$job.xprof", ['App\\send' => ['ct' => 1, 'wt' => 10]], [
            'subject' => 'artisan queue:work ' . str_repeat('--queue=long ', 40),
            'labels' => [['job', $job]],
            'flags' => $i ? 0 : 256,
            'started_at_us' => 1000000,
        ]);
    }`,
    directory,
);
const url = await serve(directory);
const list = `${url}#view=profiles`;

const files = async page => (await rows(page.locator('.sheet'))).map(row => row.file.replace('.xprof', ''));
const box = (page, name) => page.locator(`[aria-label="Select ${name}.xprof"]`);
const press = (page, name) => page.locator(`button:text-is("${name}")`).click();
const follow = (page, name) => page.locator(`a:text-is("${name}"), a[aria-label="${name}"]`).click();
const heading = page => page.locator('.masthead .subject').textContent();
const reportShown = page => page.getByRole('tab', { name: 'Flame graph' }).waitFor();

async function filter(page, text) {
    await page.getByRole('searchbox').fill(text);
    await idle(page);
}

test('it opens on the routes, with the figures of list --by', async t => {
    const page = await open(t, url);
    const { groups } = json('list', '--by', 'route', directory);
    const figures = row => ['key', 'runs', 'requests', 'p50', 'p95', 'p99', 'max', 'total'].map(key => row[key]);
    assert.deepEqual((await rows(page.locator('.sheet'))).map(figures), groups.map(figures));
    await page.getByLabel('Group by').selectOption('job');
    await idle(page);
    assert.deepEqual(await page.locator('.route button').allTextContents(), ['(none)', 'mail', 'sms']);
});

test("a route's plot has its runs, and a dot opens its profile", async t => {
    const page = await open(t, url);
    await press(page, '/orders/?');
    assert.equal((await files(page)).length, 20);
    assert.equal(await page.locator('.plot circle').count(), 20);
    assert.equal(await page.locator('.plot circle.failed').count(), 1);
    const dot = id => page.locator(`.plot a[href$="=${id}.xprof"] circle`);
    const [slow, later] = [await dot(10).boundingBox(), await dot(11).boundingBox()];
    assert.ok(slow.y < later.y - 50 && slow.x < later.x);
    await dot(10).click();
    await reportShown(page);
    assert.match(await heading(page), /^GET \/orders\/1010\.xprof · /);
});

test("one click gives a route's outliers, and the next the worst profile", async t => {
    const page = await open(t, url);
    await follow(page, 'Outliers of /orders/?');
    await region(page, 'Slow and typical runs').waitFor();
    const routes = await rows(region(page, 'Slow and typical runs'));
    assert.deepEqual(
        routes.map(row => [row.key, row.runs, row.slow]),
        [['/orders/?', 20, 91_040]],
    );
    await region(page, 'What takes the extra time').getByRole('link').first().click();
    await reportShown(page);
    assert.match(await heading(page), /^GET \/orders\/20/);
    assert.equal(await page.locator('.details h2').textContent(), 'App\\duty');
});

test('the filter takes conditions and words, several at once, and says what is wrong', async t => {
    const page = await open(t, list);
    await filter(page, 'route=/orders/* duration>50ms');
    assert.deepEqual(await files(page), ['20', '10']);
    await filter(page, 'orders status>=500');
    assert.deepEqual(await files(page), ['7']);
    await filter(page, '/api/users/');
    assert.equal(await page.getByRole('status').textContent(), '229 of 252 profiles');
    await filter(page, 'jb=mail');
    assert.match(await page.getByRole('alert').textContent(), /^No profile has the key 'jb'.*job \('mail', 'sms'\)/);
});

test('file names sort by their numbers', async t => {
    const page = await open(t, `${list}&sort=file`);
    assert.deepEqual((await files(page)).slice(0, 11), ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11']);
});

test('CPU and memory are read for the rows in view, and for all once they order the list', async t => {
    const page = await open(t, list);
    await page.locator('td.cpu :text-is("250 µs")').waitFor();
    assert.equal((await rows(page.locator('.sheet')))[199].cpu, '');
    await page.click('[data-sort=cpu]');
    await page.click('[data-sort=cpu]');
    await page.locator('tbody tr:nth-child(3) :text-is("1.xprof")').waitFor();
});

test('more files than a URL could name are merged', async t => {
    const page = await open(t, `${list}&search=users`);
    await idle(page);
    await press(page, 'Select all');
    assert.ok((await page.getByRole('link', { name: 'Merge' }).getAttribute('href')).length < 1000);
    await follow(page, 'Merge');
    await reportShown(page);
    assert.match(await heading(page), /and 229 more files/);
});

test('a long command leaves its labels in view', async t => {
    const page = await open(t, `${list}&search=artisan`);
    const isInView = label => {
        const { right, top, height } = label.getBoundingClientRect();
        return (
            label.scrollWidth <= label.clientWidth && document.elementFromPoint(right - 2, top + height / 2) === label
        );
    };
    await idle(page);
    assert.ok(await page.getByText('job=sms', { exact: true }).evaluate(isInView));
});

test('after Back, the ticks, the baseline and the place are as they were', async t => {
    const page = await open(t, list);
    await box(page, 250).check();
    await press(page, 'Use as baseline');
    await page.locator('.more').click();
    await box(page, 12).check();
    await box(page, 11).check();
    const top = (await box(page, 11).boundingBox()).y;
    await follow(page, 'Merge');
    await reportShown(page);
    await page.goBack();
    await idle(page);
    assert.ok(Math.abs((await box(page, 11).boundingBox()).y - top) <= 1);
    assert.equal(await page.locator('td :checked').count(), 2);
    await box(page, 13).check();
    const href = await page.getByRole('link', { name: 'Compare' }).getAttribute('href');
    assert.equal(href, '/report?file=11.xprof&file=12.xprof&file=13.xprof&base=250.xprof');
});

test('Select all leaves the baseline out; the report names both sides, and swaps them', async t => {
    const page = await open(t, `${list}&search=duration>50ms`);
    await idle(page);
    await box(page, 10).check();
    await press(page, 'Use as baseline');
    await press(page, 'Select all');
    await follow(page, 'Compare');
    await page.getByRole('tab', { name: 'Functions' }).click();
    assert.match(await heading(page), /Before10\.xprof · .*After20\.xprof · /);
    await follow(page, 'Swap sides');
    await page.getByText('Before20.xprof').waitFor();
    assert.match(await heading(page), /After10\.xprof · /);
    assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Functions');
});

test('ticks that the filter hides are announced, and can be dropped', async t => {
    const page = await open(t, list);
    await box(page, 250).check();
    await filter(page, 'duration>50ms');
    await box(page, 10).check();
    await box(page, 20).check();
    assert.match(await page.getByRole('status').textContent(), /3 selected1 of them hidden by the filter$/);
    await press(page, 'Untick those');
    const href = await page.getByRole('link', { name: 'Merge' }).getAttribute('href');
    assert.equal(href, '/report?file=10.xprof&file=20.xprof');
});

test('an error names the sampled file among traced ones, and has a way back', async t => {
    const page = await open(t, `${list}&search=duration<1.003ms`);
    // Browsers log a page's error status.
    page.removeAllListeners('console');
    await idle(page);
    await press(page, 'Select all');
    await follow(page, 'Merge');
    await page.getByText('This cannot be shown').waitFor();
    assert.match(await page.getByRole('alert').textContent(), /job-mail\.xprof: .*sampled/);
    await press(page, 'Back');
    await idle(page);
    assert.equal(await page.getByRole('status').textContent(), '4 of 252 profiles, 4 selected');
});

test('the theme that is chosen in the list holds for a report in another tab', async t => {
    const page = await open(t, list);
    const theme = () => page.locator('html').getAttribute('data-theme');
    const before = await theme();
    await page.getByLabel('Light or dark').click();
    // All that a new tab lacks.
    await page.evaluate(() => sessionStorage.clear());
    await follow(page, 'GET /old/api/users');
    await reportShown(page);
    assert.equal(await theme(), before === 'dark' ? 'light' : 'dark');
});

const replaced = join(folder, 'replaced');
known({ 'App\\first': { wt: 5 }, 'App\\second': { wt: 7 } }, {}, join(replaced, 'run.xprof'));
const other = known({ 'App\\second': { wt: 7 }, 'App\\first': { wt: 5 } });
const replacedUrl = await serve(replaced);

test('a graph is never drawn from the file that replaced that of the report', async t => {
    const page = await open(t, `${replacedUrl}report?file=run.xprof#fn=App\\first`);
    copyFileSync(other, join(replaced, 'run.xprof'));
    await (await fetch(`${replacedUrl}report?file=run.xprof`)).text();
    await page.getByText('Call graph around it').click();
    await page.getByText('replaced or removed; reload the page').waitFor();
    assert.equal(await page.locator('.node').count(), 0);
});

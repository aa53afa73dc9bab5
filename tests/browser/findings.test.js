// The memory panel, the queries and waits, and what the summary says of them.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, folder, fragment, json, known, open, record, region, report, rows } from './support.js';

const findings = page => page.locator('.findings li p').allTextContents();
const gc = { runs: 4, wt: 30e6, max_wt: 12e6, roots: 40_000, collected: 3, weak_references: 2, weak_map_entries: 5 };
const memory = report([
    known(
        {
            'App\\import': { wt: 70_000, alloc: 100, alloc_ct: 1, live: 100, live_ct: 1, at_peak: 100 },
            'App\\import;str_repeat': { alloc: 8 << 20, at_peak: 4 << 20 },
            'App\\import;{gc}': { wt: 30_000, ct: 4 },
        },
        {
            gc,
            objects: [
                ['App\\Row', 900],
                ['Closure', 100],
            ],
            ending: 'memory',
        },
    ),
]);

test('the summary points out who held the memory, and a collector that frees little', async t => {
    assert.deepEqual(await findings(await open(t, memory)), [
        'App\\import held 4.00 MiB when the program reached memory_limit.',
        'Collecting cycles took 30.0 ms (30.0%) and freed only 3 values, longest under App\\import.',
    ]);
});

test('the memory panel has the holders, the collector and the census', async t => {
    const page = await open(t, memory);
    await page.getByRole('button', { name: 'Out of memory' }).click();
    assert.deepEqual((await rows(region(page, 'Held at peak')))[0], {
        name: 'str_repeat',
        caller: 'App\\import',
        cost: 4 << 20,
    });
    assert.deepEqual(await rows(region(page, 'Held at end')), [{ name: 'App\\import', caller: '', cost: 100 }]);
    const figures = await region(page, 'Cycle collector').locator('dd').allTextContents();
    assert.deepEqual(figures, ['4', '30.0 ms · 30.0% of the wall time', '12.0 ms', '40,000', '3', 'App\\import']);
    const census = region(page, 'Objects at the end');
    assert.deepEqual(await rows(census), [
        { class: 'App\\Row', count: 900 },
        { class: 'Closure', count: 100 },
    ]);
    assert.match(await census.textContent(), /1,000 alive · WeakReferences: 2 · WeakMap entries: 5/);
});

test('what merged runs held is called a sum', async t => {
    const held = { alloc: 900, alloc_ct: 1, live: 300, live_ct: 1, at_peak: 600 };
    const page = await open(t, `${report([known({ f: held }, { runs: 3 })])}#view=memory`);
    assert.match(await region(page, 'Held at peak').textContent(), /summed over 3 runs.*600 B/);
    const tiles = await page.locator('[data-metric=alloc] b, [data-metric=at_peak] b').allTextContents();
    assert.deepEqual(tiles, ['900 B', '200 B' + 'per run']);
});

const SQL = 'sql::SELECT * FROM users WHERE id = ?';
const HTTP = 'http::GET example.org/rates';
const queries = report([
    known({
        'App\\page': { wt: 10_000, cpu: 10_000 },
        'App\\page;App\\author': { ct: 50 },
        'App\\page;App\\author;Orm\\find': { ct: 50 },
        [`App\\page;App\\author;Orm\\find;${SQL}`]: { ct: 50, wt: 50_000, cpu: 20_000 },
        [`App\\page;${HTTP}`]: { wt: 40_000 },
    }),
]);

test('the summary points out N+1 queries and waiting, and blames the application', async t => {
    assert.deepEqual(await findings(await open(t, queries)), [
        `App\\page runs ${SQL} 50 times, for 50.0 ms (50.0%).`,
        `${HTTP} took 40.0 ms (40.0%) in 1 call under App\\page.`,
        `70.0% of the time was spent off the CPU. The largest part, 40.0 ms, is in ${HTTP} under App\\page.`,
    ]);
});

test('the patterns, the costliest statements and the waits have a view', async t => {
    const page = await open(t, queries);
    await page.getByRole('tab', { name: 'Queries and waits' }).click();
    const query = { statement: SQL, caller: 'App\\author', calls: 50, each: 1000, total: 50_000 };
    const request = { statement: HTTP, caller: 'App\\page', calls: 1, each: 40_000, total: 40_000 };
    assert.deepEqual(await rows(region(page, 'N+1 patterns')), [{ ...query, loop: 'App\\page' }]);
    assert.deepEqual(await rows(region(page, 'Costliest statements')), [query, request]);
    assert.deepEqual(await rows(region(page, 'Time off the CPU')), [
        { name: HTTP, caller: 'App\\page', cost: 40_000 },
        { name: SQL, caller: 'App\\author', cost: 30_000 },
    ]);
    assert.deepEqual(await region(page, 'Time off the CPU').locator('.bar').allTextContents(), ['40.0%', '30.0%']);
    await region(page, 'N+1 patterns').locator('.loop .fn').click();
    assert.equal((await fragment(page)).fn, 'App\\page');
});

test('a finding has its saving, place and remedy, and a healthy profile has none', async t => {
    const loading = opcache => report([known({ '': { wt: 90_000 }, 'load::a.php': { wt: 30_000 } }, { opcache })]);
    const item = (await open(t, loading('off'))).locator('.findings li');
    assert.equal(await item.locator('.headline').textContent(), 'saves 30.0 ms (25.0%)');
    assert.match(await item.locator('.remedy').textContent(), /^Fix: .*opcache\.enable=1/);
    const first = (await open(t, queries)).locator('.findings li').first();
    assert.equal(await first.locator('a[data-path]').textContent(), 'src/App.php:7');
    const healthy = await open(t, loading('on'));
    assert.equal(await healthy.locator('.findings').textContent(), 'What to fixNothing stands out.');
});

test('where plain PHP code waited, the summary sends the reader to CPU time', async t => {
    const page = await open(t, report([known({ 'App\\compute': { wt: 90_000, cpu: 30_000 } })]));
    await page.getByRole('button', { name: 'Busy machine' }).click();
    assert.equal((await rows(region(page, 'Top functions')))[0].self, 30_000);
});

test('a real program that ran out of memory opens on who held it', async t => {
    const profile = record(`${ROOT}examples/out-of-memory.php`, { flags: 'heap,gc', status: 255 });
    const [top] = json('top', '--sort', 'self_at_peak', profile).functions;
    const page = await open(t, report([profile]));
    assert.deepEqual((await rows(region(page, 'Top functions')))[0], {
        name: top.name,
        self: top.self_at_peak,
        calls: top.ct,
    });
    assert.ok((await findings(page))[0].startsWith('Export\\AuditLog::record held'));
});

test('a real program’s collector and census are those of top --json', async t => {
    const profile = record('shop.php', { flags: 'stacks,gc' });
    const { meta } = json('top', profile);
    const page = await open(t, `${report([profile])}#view=memory`);
    const [runs, , , , collected, trigger] = await region(page, 'Cycle collector').locator('dd').allTextContents();
    assert.deepEqual(
        [Number(runs), Number(collected), trigger],
        [meta.gc.runs, meta.gc.collected, 'Shop\\Storage\\litter'],
    );
    assert.deepEqual((await rows(region(page, 'Objects at the end')))[0], {
        class: 'Shop\\Catalog\\Category',
        count: 121,
    });
});

test('a real program’s N+1 queries are found', async t => {
    const page = await open(t, report([record(`${ROOT}examples/n-plus-one.php`, { flags: 'cpu,stacks,io' })]));
    const places = await page
        .locator('.findings li p a[data-path]')
        .evaluateAll(links => links.map(a => a.dataset.line));
    assert.deepEqual(places.sort(), ['26', '31', '60', '61']);
    await page.getByRole('button', { name: 'N+1' }).first().click();
    const patterns = (await rows(region(page, 'N+1 patterns'))).map(row => [row.loop, row.calls]);
    assert.deepEqual(patterns.sort(), [
        ['Blog\\renderFrontPage' + 'n-plus-one.php:60', 200],
        ['Blog\\renderFrontPage' + 'n-plus-one.php:61', 200],
    ]);
});

test('without the heap flag, running out of memory opens on the growth of the peak', async t => {
    const page = await open(t, report([record(`${ROOT}examples/out-of-memory.php`, { status: 255 })]));
    assert.match(
        (await findings(page))[0],
        /largest peak growth, .* was in Export\\writeBatch\. That is only a hint.* heap flag/,
    );
    assert.equal(await page.locator('[data-metric][aria-pressed=true] span').textContent(), 'Peak growth');
    assert.match(await page.locator('.ending').textContent(), /status 255/);
});

test('the header gives the time that was taken out, and no peak that an earlier one hides', async t => {
    const meta = { flags: 512, duration: 12e7, overhead: 2e7, notes: ['Hidden.'], note_codes: ['earlier_peak'] };
    const page = await open(t, report([known({ f: { wt: 100_000, mu: 0, pmu: 0 } }, meta)]));
    assert.match(await page.locator('.subject p').textContent(), /120 ms elapsed; times leave out 20\.0 ms/);
    assert.equal(await page.locator('[data-metric=pmu] b').textContent(), 'unknown');
});

test('at 1150 px, every total is in view, the runs and the elapsed time precede the host, and a large count is whole', async t => {
    const costs = { wt: 1e5, cpu: 1, mu: 1, pmu: 1, alloc: 1, alloc_ct: 1, live: 1, live_ct: 1, at_peak: 1 };
    const meta = { flags: 512, duration: 12e7, overhead: 2e7, host: 'web-frontend-1.eu-central.example.org' };
    const file = join(folder, 'xprof-auto-20260314-091502-482113-5d1c9a07be34f268.xprof');
    const profile = known({ f: { ...costs, ct: 10_000 } }, { ...meta, runs: 3 }, file);
    const page = await open(t, report(['--base', profile, profile]), { viewport: { width: 1150, height: 700 } });
    assert.equal(await page.locator('.metrics').evaluate(tiles => tiles.scrollWidth > tiles.clientWidth), false);
    assert.equal(await page.locator('[data-metric=ct] b').textContent(), '3,334');
    assert.match(await page.locator('.circumstances').first().textContent(), /^average of 3 runs · .* elapsed; .*web-/);
});

test('a narrow table of two names drops their folders, and does not cut the names', async t => {
    const script = join(folder, 'index.php');
    writeFileSync(script, '<?php $text = str_repeat("x", $argc << 22);');
    const profile = record(script, { settings: ['xprof.root=/'] });
    const page = await open(t, `${report([profile])}#view=memory`, { viewport: { width: 1150, height: 700 } });
    const pieces = region(page, 'Peak growth').locator('td.caller').first().locator('span:visible');
    assert.deepEqual(await pieces.allTextContents(), ['run_init::', 'index.php']);
});

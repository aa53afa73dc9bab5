// The timeline of a traced profile: its lanes, suspensions, joined calls, memory curve and search.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { back, clickFrame, drawn, fragment, hover, known, open, pixel, record, report, tooltip } from './support.js';

const SQL = 'sql::SELECT 1';
const STACKS = { 'Orm\\run': {}, 'App\\page;trim': {}, [`App\\page;${SQL}`]: {}, 'App\\fetch;Orm\\await': { wt: 1 } };

/** Spans are [name or null, start, length, depth, lane, calls], and memory points [time, bytes]; times in ms. */
function timeline(spans, { memory = [], completeFrom = 0, stacks = {} } = {}) {
    const path = known({ ...STACKS, ...stacks }, { flags: 1024 });
    const file = JSON.parse(readFileSync(path));
    const names = file.functions.map(([name]) => name);
    file.kinds = Object.fromEntries(
        ['sql', 'http', 'redis'].map(kind => [kind, [...names.keys()].filter(id => names[id].startsWith(`${kind}::`))]),
    );
    const ns = ms => Math.round(ms * 1e6);
    file.timeline = {
        complete_from: ns(completeFrom),
        spans: spans
            .map(([name, at, length, depth, lane = 0, calls = name ? 1 : 0]) => [
                names.indexOf(name),
                ns(at),
                ns(length),
                depth,
                lane,
                calls,
            ])
            .sort((a, b) => a[1] - b[1] || a[3] - b[3]),
        memory: memory.map(([at, bytes]) => [ns(at), bytes]),
    };
    writeFileSync(path, JSON.stringify(file));
    return `${report([path])}#view=timeline`;
}

const MAIN = [
    ['main()', 0, 1000, 0],
    ['App\\page', 0, 500, 1],
    ['trim', 100, 200, 2, 0, 1500],
    [SQL, 350, 0.01, 2],
    [SQL, 450, 0.03, 2],
];
const fiber = lane => [
    ['App\\fetch', 50, 900, 0, lane],
    ['Orm\\await', 100, 800, 1, lane],
    [null, 100, 800, 2, lane],
];
/** Rows 0 to 2 are the main program's, and 4 to 6 the fiber's. */
const url = timeline([...MAIN, ...fiber(1)], {
    completeFrom: 0.25,
    memory: [
        [0, 1 << 20],
        [400, 8 << 20],
        [400.01, 2 << 20],
    ],
});

test('spans lie by time and depth, and joined ones give their number of calls', async t => {
    const page = await open(t, url);
    assert.deepEqual(await hover(page, 1, 0.4), { name: 'App\\page', 'Began at': '0 µs', Lasted: '500 ms' });
    assert.equal(await hover(page, 1, 0.6), null);
    assert.equal((await hover(page, 2, 0.2)).Calls, '1,500, joined');
    await page.getByText('Every call of 250 µs or longer is shown.').waitFor();
});

test('a fiber’s lane shows where it was suspended, and for how long', async t => {
    const page = await open(t, url);
    assert.deepEqual(await hover(page, 6, 0.5), {
        name: 'Fiber 1 is suspended',
        'Began at': '100 ms',
        Lasted: '800 ms',
        In: 'App\\fetch',
    });
    assert.equal((await hover(page, 4, 0.5)).Suspended, 'at least 800 ms of that');
    assert.notDeepEqual(await pixel(page, 4, 0.5), await pixel(page, 4, 0.07));
});

test('a closed lane is one row of running and waiting, and the URL keeps it', async t => {
    const page = await open(t, url);
    await page.getByRole('button', { name: 'Collapse all' }).click();
    await page.reload();
    const seen = [];
    for (const share of [0.07, 0.5, 0.92]) {
        const { name, Lasted } = await hover(page, 1, share);
        seen.push(`${name}: ${Lasted}`);
    }
    assert.deepEqual(seen, ['App\\fetch: 50.0 ms', 'Fiber 1 is suspended: 800 ms', 'App\\fetch: 50.0 ms']);
    await page.getByRole('button', { name: 'Fiber 1' }).click();
    assert.equal((await hover(page, 2, 0.5)).name, 'Orm\\await');
});

test('a click selects the function and zooms to the call', async t => {
    const page = await open(t, url);
    await clickFrame(page, 5, 0.5);
    assert.deepEqual(await fragment(page), { view: 'timeline', fn: 'Orm\\await', time: '0.1_0.9' });
    assert.equal(await page.locator('.details h2').textContent(), 'Orm\\await');
});

test('the search counts spans too thin to see, and n steps through them', async t => {
    const page = await open(t, url);
    await page.getByRole('searchbox').fill('kind:sql');
    await page.getByRole('searchbox').blur();
    const steps = [await page.locator('.matched').textContent()];
    for (const key of ['n', 'n', 'n', 'N']) {
        await page.keyboard.press(key);
        steps.push(`${await page.locator('.matched').textContent()}: ${(await hover(page, 2, 0.5)).Lasted}`);
        await page.mouse.move(0, 0);
    }
    const [first, second] = ['1 of 2 spans, 40 µs: 10 µs', '2 of 2 spans, 40 µs: 30 µs'];
    assert.deepEqual(steps, ['2 spans, 40 µs', first, second, first, second]);
});

test('the memory curve keeps a brief peak, and follows the zoom', async t => {
    const page = await open(t, url);
    assert.equal(await page.locator('.memory p').textContent(), 'Memory: up to 8.00 MiB');
    const { x, y, width } = await page.locator('.ruler canvas').boundingBox();
    await page.mouse.move(x + width * 0.5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.75, y + 5, { steps: 3 });
    await page.mouse.up();
    await drawn(page);
    const range = (await fragment(page)).time.split('_');
    assert.deepEqual(
        range.map(share => Number(share).toFixed(2)),
        ['0.50', '0.75'],
    );
    assert.equal(await page.locator('.memory p').textContent(), 'Memory: up to 2.00 MiB');
});

test('the arrow keys go down a stack, and on to the next lane', async t => {
    const page = await open(t, url);
    await page.keyboard.press('5');
    const seen = [];
    for (const key of ['Down', 'Down', 'Down', 'Right', 'Down', 'Up']) {
        await page.keyboard.press(`Arrow${key}`);
        seen.push((await tooltip(page)).name);
    }
    assert.deepEqual(seen, ['main()', 'App\\page', 'trim', SQL, 'App\\fetch', 'main()']);
});

test('hundreds of fibers start as a row each, and stepping to a match opens its lane', async t => {
    const fibers = Array.from({ length: 300 }, (_, i) => fiber(i + 1)).flat();
    const page = await open(t, timeline([...MAIN, ...fibers, ['trim', 910, 20, 1, 250]]));
    assert.equal((await hover(page, 6, 0.5)).name, 'Fiber 3 is suspended');
    await page.getByRole('searchbox').fill('trim');
    await page.getByLabel('Previous match').click();
    await drawn(page);
    assert.equal(await page.getByRole('button', { name: 'Fiber 250' }).getAttribute('aria-expanded'), 'true');
    const { name, Lane } = await hover(page, 3, 0.5);
    assert.deepEqual([name, Lane], ['trim', 'Fiber 250']);
});

test('hiding libraries keeps the calls into them, and the queries beneath them', async t => {
    const stack = ['main()', 'App\\page', 'Orm\\await', 'Orm\\run', 'trim', SQL];
    const page = await open(t, timeline(stack.map((name, depth) => [name, 0, 10, depth])));
    await page.getByRole('button', { name: 'Own code' }).click();
    const seen = [];
    for (const row of [1, 2, 3, 4]) {
        seen.push((await hover(page, row, 0.5))?.name);
    }
    assert.deepEqual(seen, ['App\\page', 'Orm\\await', SQL, undefined]);
});

test('a real fiber’s long wait is in its lane, under the function that waited', async t => {
    const profile = record('fibers.php', { flags: 'timeline,memory', args: ['5', '800'] });
    const page = await open(t, `${report([profile])}#view=timeline&lanes=none`);
    const { name, In, Lasted } = await hover(page, 2, 0.5);
    assert.deepEqual([name, In], ['Fiber 2 is suspended', 'Feed\\await']);
    assert.ok(parseFloat(Lasted) * (Lasted.endsWith(' s') ? 1000 : 1) >= 790, Lasted);
    await page.getByLabel('Memory in use').waitFor();
});

test('with no_overhead, a suspension’s length is given as a lower bound', async t => {
    const profile = record('fibers.php', { flags: 'stacks,timeline,no_overhead', args: ['300'] });
    const page = await open(t, `${report([profile])}#view=timeline&lanes=none`);
    const lengths = [];
    for (let share = 0.05; share < 1; share += 0.1) {
        const { name, Lasted } = (await hover(page, 1, share)) ?? {};
        lengths.push(name?.endsWith('is suspended') && Lasted[0]);
    }
    assert.deepEqual([...new Set(lengths.filter(Boolean))], ['≥']);
});

test('a statement’s steps are one query, and a fetch loop is no more', async t => {
    for (const name of [SQL, 'http::GET api.example/items', 'redis::GET user:?']) {
        const steps = [
            ['PDO::prepare', 0, 10, 0],
            ['PDOStatement::execute', 10, 30, 1],
            ['PDOStatement::fetch', 40, 10, 0],
            ['PDOStatement::fetch', 55, 5, 0],
            ['PDO::prepare', 60, 20, 0],
            ['PDOStatement::execute', 80, 10, 1],
        ];
        const spans = steps.flatMap(([caller, at, length, calls]) => [
            [caller, at, length, 1],
            [name, at, length, 2, 0, calls],
        ]);
        const stacks = Object.fromEntries(steps.map(([caller]) => [`${caller};${name}`, {}]));
        const page = await open(
            t,
            `${timeline([['main()', 0, 100, 0], ...spans], { stacks })}&search=${encodeURIComponent(name)}`,
        );
        assert.equal(await page.locator('.matched').textContent(), '2 spans, 85.0 ms');
        assert.deepEqual(
            [(await hover(page, 2, 0.45)).Lasted, (await hover(page, 2, 0.85)).Lasted],
            ['55.0 ms', '30.0 ms'],
        );
        assert.deepEqual([(await pixel(page, 2, 0.05))[3], (await pixel(page, 2, 0.25))[3]], [0, 255]);
    }
});

test('the search says how much of its matches’ time has no span', async t => {
    const stacks = { [`App\\page;${SQL}`]: { wt: 25_300 } };
    const page = await open(t, `${timeline(MAIN, { stacks })}&search=kind:SQL`);
    assert.equal(await page.locator('.matched').textContent(), '2 spans, 40 µs of 25.3 ms; the rest is not drawn');
});

test('the current match follows Back and a reload', async t => {
    const page = await open(t, `${url}&search=kind:sql`);
    await page.keyboard.press('n');
    await page.keyboard.press('n');
    await back(page);
    assert.match(await page.locator('.matched').textContent(), /^1 of 2/);
    await page.reload();
    await page.keyboard.press('n');
    assert.match(await page.locator('.matched').textContent(), /^2 of 2/);
});

test('memory is not claimed to be low where it was not measured, and a button leads to its peak', async t => {
    const page = await open(t, url);
    const { x, y, width } = await page.locator('.memory canvas').boundingBox();
    await page.mouse.move(x + width * 0.38, y + 30);
    assert.match(
        await page.locator('.memory p').textContent(),
        /1.00 MiB at the last call or return, up to 8.00 MiB by/,
    );
    await page.getByRole('button', { name: 'Memory peak' }).click();
    const [from, to] = (await fragment(page)).time.split('_').map(Number);
    assert.ok(from > 0.3 && from < 0.4 && to > 0.4 && to < 0.5, `${from} to ${to}`);
});

test('a button finds the longest suspension among hundreds, and a click on one gives its own length', async t => {
    const fibers = Array.from({ length: 200 }, (_, i) => [
        ['App\\fetch', 0, 1000, 0, i + 1],
        [null, 0, i === 136 ? 900 : 500 - i, 1, i + 1],
    ]);
    const page = await open(t, timeline([MAIN[0], ...fibers.flat()]));
    await clickFrame(page, 2, 0.2);
    assert.equal(await page.locator('.matched').textContent(), '2 of 200 suspensions, longest first: 500 ms');
    await page.getByRole('button', { name: 'Longest suspension' }).click();
    const { name, Lasted } = await hover(page, 3, 0.5);
    assert.deepEqual([name, Lasted], ['Fiber 137 is suspended', '900 ms']);
});

test('requests that ran side by side count once each, without the wait for them', async t => {
    const [request, wait] = ['http::GET api.example/items', 'http::{concurrent}'];
    const spans = [MAIN[0], [wait, 0, 20, 1, 0, 0], [request, 0, 20, 0, 1, 0], [request, 0, 10, 0, 2, 0]];
    const page = await open(t, `${timeline(spans, { stacks: { [request]: {}, [wait]: {} } })}&search=kind:http`);
    assert.equal(await page.locator('.matched').textContent(), '2 spans, 30.0 ms');
});

// The flame graph, read through its tooltips and its pixels.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
    ROW_PX,
    clickFrame,
    doubleClick,
    drawn,
    fragment,
    go,
    hover,
    json,
    known,
    open,
    pixel,
    record,
    region,
    report,
    rows,
    tooltip,
} from './support.js';

// From left to right: a (60%) with f (40%) and its recursion (20%); b (30%) with f (10%); 10% are main()'s own.
const url = `${report([
    known({
        '': { wt: 10_000 },
        'Orm\\b': { wt: 20_000, mu: 3000, pmu: 0 },
        'Orm\\b;App\\f': { wt: 10_000, ct: 70, mu: -1000 },
        'App\\a': { wt: 20_000, mu: -4000 },
        'App\\a;App\\f': { wt: 20_000, ct: 7, mu: 1000 },
        'App\\a;App\\f;App\\f': { wt: 20_000, ct: 20 },
    }),
])}#view=flame`;

async function names(page, row, ...shares) {
    const found = [];
    for (const share of shares) {
        found.push((await hover(page, row, share))?.name ?? null);
    }
    return found;
}

test('frames are as wide as their cost, the widest first', async t => {
    const page = await open(t, url);
    assert.deepEqual(await names(page, 1, 0.59, 0.61, 0.89, 0.91), ['App\\a', 'Orm\\b', 'Orm\\b', null]);
    const opacity = async share => (await pixel(page, 2, share))[3];
    assert.deepEqual(
        [await opacity(0.39), await opacity(0.41), await opacity(0.69), await opacity(0.71)],
        [255, 0, 255, 0],
    );
});

test('a tooltip has the total, the self cost and the calls', async t => {
    const expected = { name: 'App\\f', Total: '40.0 ms · 40.0%', Self: '20.0 ms · 20.0%', Calls: '7' };
    assert.deepEqual(await hover(await open(t, url), 2, 0.1), expected);
});

test('colours tell namespaces apart', async t => {
    const page = await open(t, url);
    const distance = (a, b) => Math.hypot(...a.map((part, i) => part - b[i]));
    const a = await pixel(page, 1, 0.3);
    assert.ok(distance(a, await pixel(page, 2, 0.3)) < 30);
    assert.ok(distance(a, await pixel(page, 1, 0.8)) > 60);
});

test('a click zooms to the frame and selects it; Back and reload keep to the history', async t => {
    const page = await open(t, url);
    await clickFrame(page, 1, 0.7);
    assert.equal(await page.locator('.details h2').textContent(), 'Orm\\b');
    await page.reload();
    assert.deepEqual(await names(page, 2, 0.01, 0.32, 0.35), ['App\\f', 'App\\f', null]);
    await page.goBack();
    assert.deepEqual(await names(page, 1, 0.01), ['App\\a']);
    assert.equal(await page.locator('.details').isVisible(), false);
});

test('the wheel zooms around the pointer, and dragging pans without selecting', async t => {
    const page = await open(t, url);
    await hover(page, 1, 0.8);
    await page.keyboard.down('Control');
    for (let turn = 0; turn < 5; turn++) {
        await page.mouse.wheel(0, -100);
    }
    await page.keyboard.up('Control');
    assert.deepEqual(await names(page, 1, 0.01, 0.99), ['Orm\\b', 'Orm\\b']);
    await hover(page, 1, 0.01);
    await page.mouse.down();
    await hover(page, 1, 0.99);
    await page.mouse.up();
    assert.deepEqual(await names(page, 1, 0.01, 0.99), ['App\\a', 'Orm\\b']);
    assert.equal(await page.locator('.details').isVisible(), false);
    await page.getByText('Reset zoom').click();
    assert.deepEqual(await names(page, 1, 0.5, 0.95), ['App\\a', null]);
});

test('the search gives the matched share, counts recursion once, and fades the rest', async t => {
    const page = await open(t, url);
    await page.getByRole('searchbox').fill('\\f');
    assert.equal(await page.locator('.matched').textContent(), '1 function: 50.0 ms, 50.0% of the total');
    assert.equal((await pixel(page, 2, 0.1))[3], 255);
    assert.ok((await pixel(page, 1, 0.1))[3] < 100);
});

test('bottom-up has functions by self cost, and their callers below', async t => {
    const page = await open(t, url);
    await page.getByRole('button', { name: 'Bottom-up' }).click();
    assert.deepEqual(await hover(page, 1, 0.1), { name: 'App\\f', 'Wall time': '50.0 ms · 50.0%' });
    assert.deepEqual((await names(page, 2, 0.1, 0.3)).sort(), ['App\\a', 'App\\f']);
    await clickFrame(page, 2, 0.45);
    assert.deepEqual(await names(page, 2, 0.01, 0.99), ['Orm\\b', 'Orm\\b']);
});

test('the panel shows all of a function’s callees, or callers, as one graph', async t => {
    const page = await open(t, `${url}&fn=App\\f`);
    await region(page, 'Callees').getByText('Flame graph').click();
    assert.deepEqual(await hover(page, 0, 0.5), {
        name: 'App\\f',
        Total: '50.0 ms · 50.0%',
        Self: '30.0 ms · 30.0%',
        Calls: '77',
    });
    await region(page, 'Callers').getByText('Flame graph').click();
    assert.deepEqual(await names(page, 1, 0.79, 0.81), ['App\\a', 'Orm\\b']);
});

test('calls add up from the leaves, and the zoom outlasts a change of metric', async t => {
    const page = await open(t, url);
    await clickFrame(page, 1, 0.1);
    await page.click('[data-metric=ct]');
    assert.deepEqual(await hover(page, 1, 0.99), { name: 'App\\a', Total: '28 · 28.0%', Self: '1 · 1.0%' });
});

test('memory that was freed does not hide what was taken', async t => {
    const page = await open(t, `${url}&metric=mu`);
    assert.deepEqual(await hover(page, 1, 0.9), { name: 'App\\a', Total: '−2.93 KiB', Self: '−3.91 KiB', Calls: '1' });
    assert.deepEqual(await names(page, 2, 0.1, 0.9), [null, 'App\\f']);
    await page.click('[data-metric=pmu]');
    await page.getByText('Nothing here has a cost').waitFor();
});

test('the arrow keys walk the frames, and Enter zooms', async t => {
    const page = await open(t, url);
    const visited = [];
    await page.keyboard.press('2');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'Enter']) {
        await page.keyboard.press(key);
        await drawn(page);
        visited.push((await tooltip(page)).name);
    }
    assert.deepEqual(visited, ['main()', 'App\\a', 'Orm\\b', 'App\\f', 'Orm\\b', 'Orm\\b']);
    assert.deepEqual(await names(page, 1, 0.01), ['Orm\\b']);
    await page.keyboard.press('0');
    assert.deepEqual(await names(page, 1, 0.01), ['App\\a']);
});

test('on a real profile, the first row of bottom-up agrees with top --json', async t => {
    const profile = record('shop.php');
    const [top] = json('top', '--sort', 'self_cpu', profile).functions;
    const shown = await hover(await open(t, `${report([profile])}#view=flame&flow=up&metric=cpu`), 1, 0.01);
    assert.equal(shown.name, top.name);
    assert.equal(parseFloat(shown['CPU time']), Number((top.self_cpu / 1000).toPrecision(3)));
});

test('a stack 10,000 deep can be scrolled to its end, both ways up', async t => {
    const page = await open(t, `${report([record('deep.php')])}#view=flame`);
    for (const [flow, last] of [
        ['Top-down', 'usleep'],
        ['Bottom-up', 'main()'],
    ]) {
        await page.getByRole('button', { name: flow }).click();
        await drawn(page);
        await page.locator('.scroller').evaluate(scroller => (scroller.scrollTop = 1e9));
        await drawn(page);
        const box = await page.locator('.scroller').boundingBox();
        await page.mouse.move(box.x + 10, box.y + box.height - 33);
        assert.equal((await tooltip(page)).name, last);
    }
});

test('under Calls, a caller is as wide as its calls of the function, whatever that calls in turn', async t => {
    const stacks = { 'once;f': { ct: 1 }, 'once;f;g': { ct: 20_000 }, 'often;f': { ct: 7 }, 'often;f;f': { ct: 2 } };
    const page = await open(t, `${report([known(stacks)])}#view=flame&flow=up&root=f&metric=ct`);
    const seen = [await hover(page, 0, 0.5), await hover(page, 1, 0.69), await hover(page, 1, 0.71)];
    assert.deepEqual(
        [...seen, await hover(page, 1, 0.91)].map(({ name, Calls }) => `${name} ${parseInt(Calls)}`),
        ['f 10', 'often 7', 'f 2', 'once 1'],
    );
});

test('the search gives the share of the graph that is shown', async t => {
    const page = await open(t, url);
    for (const [state, expected] of [
        ['root=Orm\\b&search=App', '1 function: 10.0 ms, 33.3% of this graph'],
        ['root=Orm\\b&search=App\\a', 'No function in this graph matches'],
        ['root=App\\f&flow=up&search=Orm', '1 function: 10.0 ms, 20.0% of this graph'],
        ['root=App\\f&flow=up&search=App\\a&metric=ct', '1 function: 27, 27.8% of this graph'],
        ['flow=up&search=Orm', '1 function: 30.0 ms, 30.0% of the total'],
    ]) {
        await go(page, `view=flame&${state}`);
        assert.equal(await page.locator('.matched').textContent(), expected);
    }
});

test('waiting is never negative, although figures are rounded', async t => {
    const stacks = { a: { wt: 5, cpu: 6 }, 'a;b': { wt: 9, cpu: 5 } };
    const page = await open(t, `${report([known(stacks)])}#metric=wait`);
    assert.deepEqual(
        (await rows(region(page, 'Heaviest path'))).map(row => row.self),
        [0, 0, 4],
    );
    await go(page, 'view=flame&metric=wait');
    assert.equal((await hover(page, 1, 0.5)).Self, '0 µs · 0.0%');
});

test('a double click picks the frame that was under the pointer', async t => {
    const page = await open(t, url);
    const box = await page.locator('.frames').boundingBox();
    await doubleClick(page, box.x + box.width * 0.65, box.y + 2.5 * ROW_PX);
    assert.equal((await fragment(page)).fn, 'App\\f');
    await go(page, 'view=flame&flow=up');
    const { name } = await hover(page, 1, 0.85);
    await doubleClick(page, box.x + box.width * 0.85, box.y + 1.5 * ROW_PX);
    assert.equal((await fragment(page)).fn, name);
});

test('the callers of a nested function are all there, each with the cost of its own calls', async t => {
    const nested = known({
        'App\\page;App\\view': { wt: 10 },
        'App\\page;App\\view;App\\loop;App\\view': { wt: 90, ct: 21 },
    });
    const page = await open(t, `${report([nested])}#view=flame&flow=up&root=App%5Cview`);
    assert.deepEqual([await hover(page, 1, 0.5), await hover(page, 1, 0.95)].map(Object.values), [
        ['App\\loop', '90 µs · 90.0%'],
        ['App\\page', '10 µs · 10.0%'],
    ]);
});

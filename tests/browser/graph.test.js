// The call graph, laid out by the real Graphviz.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHP, folder, hover, json, known, open, record, report } from './support.js';

const profile = record('shop.php');
const url = `${report([profile])}#view=graph`;
const node = (page, name) =>
    page.locator('.node').filter({ has: page.locator(`title:text-is(${JSON.stringify(name)})`) });

test('a node has the figures of top --json, and selects its function', async t => {
    const page = await open(t, url);
    const [{ name, self_wt }] = json('top', '--filter', 'usleep', profile).functions;
    const [label, cost] = await node(page, name).locator('text').allTextContents();
    assert.equal(label, name);
    assert.ok(Math.abs(parseFloat(cost) * 1000 - self_wt) <= 500);
    await node(page, name).click();
    assert.equal(await page.locator('.details h2').textContent(), name);
    assert.equal(await page.locator('.edge.near').count(), 1);
});

test('a node can be selected with the keyboard', async t => {
    const page = await open(t, url);
    await node(page, 'checkout').press('Enter');
    assert.equal(await page.locator('.details h2').textContent(), 'checkout');
});

test('each metric has its own graph', async t => {
    const page = await open(t, url);
    await page.click('[data-metric=pmu]');
    assert.match(await node(page, 'str_repeat').textContent(), /\d MiB/);
});

test('Fit brings the whole graph into view', async t => {
    const page = await open(t, url);
    const overflows = () => page.locator('.drawing').evaluate(frame => frame.scrollHeight > frame.clientHeight);
    await page.getByLabel('Zoom in').click();
    assert.equal(await overflows(), true);
    await page.getByText('Fit', { exact: true }).click();
    assert.equal(await overflows(), false);
});

test('without Graphviz the tab says how to get it, and the rest works', async t => {
    symlinkSync(execFileSync(PHP, ['-r', 'echo PHP_BINARY;']).toString(), join(folder, 'php'));
    const page = await open(t, `${report([profile], { PATH: folder })}#view=graph`);
    await page.getByText('apt install graphviz').waitFor();
    await page.getByRole('tab', { name: 'Flame graph' }).click();
    assert.equal((await hover(page, 0, 0.5)).name, 'main()');
});

test('the search scrolls to its match, and says when the graph has none', async t => {
    const page = await open(t, url, { viewport: { width: 900, height: 520 } });
    const isInView = name =>
        node(page, name).evaluate(shape => {
            const { x, y, width, height } = shape.getBoundingClientRect();
            return shape.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    await page.getByLabel('Zoom in').click({ clickCount: 3 });
    for (const [name, other] of [
        ['main()', 'usleep'],
        ['usleep', 'main()'],
    ]) {
        await page.getByRole('searchbox').fill(name);
        assert.deepEqual([await isInView(name), await isInView(other)], [true, false]);
    }
    await page.getByRole('searchbox').fill('nothing of the kind');
    assert.equal(await page.locator('.matched').textContent(), 'No function matches');
    assert.equal(await page.locator('.faded').count(), 0);
});

test('a class loader takes few boxes and arrows, and dotted arrows are explained', async t => {
    const stacks = {};
    for (let i = 0; i < 60; i++) {
        stacks[`App\\work${i};Orm\\loadClass;load::Class${i}.php`] = { wt: 900 + i };
        stacks[`App\\work${i}`] = { wt: 100 };
    }
    const page = await open(t, `${report([known(stacks)])}#view=graph`);
    const loader = await node(page, 'Orm\\loadClass').getAttribute('id');
    assert.equal(await page.locator('.node', { hasText: 'load::' }).count(), 0);
    assert.equal(await page.locator(`.edge[id$="-${loader}"]`).count(), 2);
    await page.locator('.legend').getByText('Calls through functions that are not drawn').waitFor();
});

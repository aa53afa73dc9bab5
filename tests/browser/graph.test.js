// The call graph, laid out by the real Graphviz.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHP, folder, hover, json, open, record, report } from './support.js';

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

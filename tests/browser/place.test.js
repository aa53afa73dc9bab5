// The reader's place: what a reload and the other scope keep, and what is brought into view.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickFrame, drawn, go, hover, known, open, report } from './support.js';

const many = Array.from({ length: 300 }, (_, i) => [`App\\f${i}`, { wt: 10 + i }]);
const layers = Array.from({ length: 60 }, (_, i) => `Orm\\layer${i}`).join(';');
const url = report([
    known({
        ...Object.fromEntries(many),
        [`App\\page;${layers};App\\slow;levenshtein`]: { wt: 100_000 },
        [`App\\page;${layers};App\\slow;Orm\\rare`]: { wt: 1 },
    }),
]);
const scrolled = (page, selector, top) =>
    page.evaluate(
        ([part, to]) => {
            const element = document.querySelector(`.views > :not([hidden]) ${part}`);
            element.scrollTop = to ?? element.scrollTop;
            return Math.round(element.scrollTop);
        },
        [selector, top],
    );

test('a table keeps its rows and its scroll through a reload and the other scope', async t => {
    const page = await open(t, `${url}#view=functions&code=all`);
    await page.getByRole('button', { name: /^Show \d+ more/ }).click();
    await scrolled(page, '.sheet', 6500);
    await page.reload();
    assert.equal(await scrolled(page, '.sheet'), 6500);
    await page.keyboard.press('o');
    assert.equal(await scrolled(page, '.sheet'), 6500);
});

test('the flame graph keeps its scroll through a reload, and its zoom in the other scope', async t => {
    const page = await open(t, `${url}#view=flame&code=all`);
    await scrolled(page, '.scroller', 440);
    await drawn(page);
    await page.reload();
    assert.equal((await hover(page, 0, 0.3)).name, 'Orm\\layer18');
    await go(page, 'view=flame&code=own');
    await clickFrame(page, 2, 0.3);
    await page.keyboard.press('o');
    assert.equal((await hover(page, 3, 0.99)).name, 'App\\slow');
    await page.keyboard.press('o');
    assert.equal((await hover(page, 2, 0.99)).name, 'App\\slow');
});

test('a match in the flame graph is scrolled to, and n zooms to one too thin to see', async t => {
    const page = await open(t, `${url}#view=flame&code=all`);
    await page.getByRole('searchbox').fill('levenshtein');
    assert.equal((await hover(page, 3, 0.3)).name, 'levenshtein');
    await go(page, 'view=flame&code=all&search=rare');
    await page.getByRole('searchbox').blur();
    await page.keyboard.press('n');
    assert.equal((await hover(page, 3, 0.5)).name, 'Orm\\rare');
});

test('the call graph keeps its zoom through a reload', async t => {
    const page = await open(t, `${url}#view=graph&code=all`);
    await page.getByLabel('Zoom in').click();
    await scrolled(page, '.drawing', 150);
    const box = () => page.locator('.drawing svg').boundingBox();
    const before = await box();
    await page.reload();
    assert.deepEqual(await box(), before);
});

test('the search box stays where it is while one types', async t => {
    const page = await open(t, `${url}#code=own`, { viewport: { width: 900, height: 700 } });
    const box = page.getByRole('searchbox');
    const before = await box.boundingBox();
    for (const text of ['levenshtein', '/(/']) {
        await box.fill(text);
        assert.deepEqual(await box.boundingBox(), before);
    }
});

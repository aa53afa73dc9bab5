// What holds for the whole page: the URL, the keys, the themes, the notes, and texts that look like markup.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isFirefox } from './browser.js';
import { back, craft, drawn, fragment, hover, known, open, record, region, report, rows } from './support.js';

const url = report([record('shop.php')]);
const currentTab = page => page.getByRole('tab', { selected: true }).textContent();

async function visitEveryView(page, look = () => {}) {
    for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        const metrics = await page.evaluate(() => document.querySelectorAll('[data-metric]').length);
        for (let metric = 0; metric < metrics; metric++) {
            await page.evaluate(at => document.querySelectorAll('[data-metric]')[at].click(), metric);
            await drawn(page);
            const text = await page.evaluate(() => document.querySelector('#page').innerText);
            assert.doesNotMatch(text, /NaN|undefined|Infinity|null/);
        }
        await look();
    }
}

test('every view draws every metric, and fits a small laptop with the panel open', async t => {
    const page = await open(t, `${url}#fn=checkout`, { viewport: { width: 1200, height: 600 } });
    await visitEveryView(page, async () => {
        const size = await page.locator('html').evaluate(root => [root.scrollWidth, root.scrollHeight]);
        assert.deepEqual(size, [1200, 600]);
    });
});

test('a profile of nothing has every view', async t => {
    await visitEveryView(await open(t, report([known({ '': { wt: 0, cpu: 0, mu: 0, pmu: 0 } })])));
});

test('the URL brings back the view, and Back undoes a step', async t => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'Functions' }).click();
    await page.click('[data-metric=cpu]');
    await page.getByRole('searchbox').fill('Pricing\\');
    await page.locator('.sheet').getByText('tax').click();
    assert.deepEqual(await fragment(page), {
        view: 'functions',
        metric: 'cpu',
        fn: 'Shop\\Pricing\\tax',
        search: 'Pricing\\',
    });
    const shared = await open(t, page.url());
    assert.equal(await shared.locator('main').innerText(), await page.locator('main').innerText());
    await back(page);
    assert.equal(await page.getByRole('searchbox').inputValue(), 'Pricing\\');
    await back(page);
    assert.equal(await page.locator('[data-metric][aria-pressed=true] span').textContent(), 'Wall time');
});

test('a fragment that makes no sense gives the plain view', async t => {
    const junk = 'metric=x&fn=x&root=x&zoom=99999.-4&range=3_x&sort=x&around=x&flow=%';
    assert.equal((await hover(await open(t, `${url}#view=flame&${junk}`), 0, 0.5)).name, 'main()');
    assert.equal(await currentTab(await open(t, `${url}#view=x&${junk}`)), 'Summary');
});

test('the keys switch views and metrics, search, select and go back', async t => {
    const page = await open(t, url);
    const press = async (...keys) => {
        for (const key of keys) {
            await page.keyboard.press(key);
        }
    };
    await press('m', '3', 'ArrowDown', 'Enter');
    const second = (await rows(page.locator('.sheet')))[1].name;
    assert.deepEqual(await fragment(page), { view: 'functions', metric: 'cpu', fn: second });
    await press('/', 't', 'a', 'x', 'Enter', 'b');
    assert.deepEqual(await fragment(page), {
        view: 'flame',
        metric: 'cpu',
        fn: 'Shop\\Pricing\\tax',
        search: 'tax',
        flow: 'up',
    });
    await press('Escape', 'Escape', 'M', 'b', '1', '?');
    assert.deepEqual(await fragment(page), {});
    await page.getByRole('dialog').waitFor();
});

const red = page => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));

test('the theme follows the system', async t => {
    // Firefox cannot be told a colour scheme page by page, and has the light one.
    const page = await open(t, url, { colorScheme: 'dark' });
    assert.equal((await red(page)) < 50, !isFirefox);
});

test('a theme that was chosen outlasts Back and a reload', async t => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'Functions' }).click();
    await page.getByLabel('Light or dark').click();
    await back(page);
    assert.deepEqual([await currentTab(page), (await red(page)) < 50], ['Summary', true]);
    await page.reload();
    assert.ok((await red(page)) < 50);
});

test('a profile with only edges says that its stacks are estimated', async t => {
    const page = await open(t, report([record('shop.php', { flags: 'cpu' })]));
    assert.match(await page.getByLabel('Notes').textContent(), /stacks are estimated/);
    await visitEveryView(page);
});

test('a limit that was reached is in the header', async t => {
    const page = await open(t, report([record('deep.php', { settings: ['xprof.max_depth=100'] })]));
    assert.match(await page.getByLabel('Notes').textContent(), /max_depth/);
});

test('names, files, labels and notes that look like markup are shown as written', async t => {
    const markup = '</script><img src=x onerror=alert(1)>&amp;"\'<!--';
    const meta = {
        subject: `GET /${markup}`,
        labels: [[markup, markup]],
        notes: [markup],
        gc: { runs: 0, wt: 0, max_wt: 0, roots: 0, collected: 0, weak_references: 0, weak_map_entries: 0 },
        objects: [[markup, 1]],
    };
    const name = markup.replace(';', '');
    const profile = known({ [name]: { wt: 9000, cpu: 1 } }, meta);
    craft(
        `file_put_contents($path, str_replace('","",0]', '","<img src=y>.php",3]', file_get_contents($path)));`,
        profile,
    );
    const page = await open(t, report([profile]));
    await region(page, 'Top functions').locator('.fn').click();
    const texts = await page.locator('h1, .notes, .details h2, .place').allTextContents();
    assert.deepEqual(texts, [meta.subject, markup, name, '<img src=y>.php:3']);
    assert.ok((await page.locator('.subject p').textContent()).endsWith(`${markup}=${markup}`));
    await visitEveryView(page, async () => assert.equal(await page.locator('img').count(), 0));
    assert.equal((await page.locator('#f1 text').allTextContents()).join('').slice(0, name.length), name);
    await page.getByRole('tab', { name: 'Flame graph' }).click();
    assert.equal((await hover(page, 1, 0.1)).name, name);
});

test('a name that is not UTF-8 can be selected, and is in the call graph', async t => {
    const profile = craft('profile($path, ["caf\\xe9\\n" => ["wt" => 5], "\\xef\\xbf\\xbe" => ["wt" => 1]]);');
    const page = await open(t, `${report([profile])}#view=graph`);
    await page.click('#f1');
    await page.reload();
    assert.equal(await page.locator('.details h2').textContent(), 'caf\\xe9\\x0a');
});

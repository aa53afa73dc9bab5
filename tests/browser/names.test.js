// Names that are too long for their place: statements, and paths with a line.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { craft, go, hover, known, open, report, rows } from './support.js';

const columns = Array.from({ length: 90 }, (_, i) => `t0.column${i} AS column_${i}`).join(', ');
const JOINS = 'INNER JOIN a ON a.id = t0.a_id INNER JOIN b ON b.id = t0.b_id INNER JOIN c ON c.id = t0.c_id';
const SHORT = {
    [`SELECT ${columns} FROM post t0 WHERE t0.id = ?`]: 'SELECT t0.column0 … FROM post t0 WHERE t0.id = ?',
    [`SELECT ${columns} FROM users t0 ${JOINS} WHERE t0.id = ?`]: 'SELECT t0.column0 … FROM users … WHERE t0.id = ?',
    [`SELECT ${columns} FROM users t0 ${JOINS} WHERE t0.mail = ?`]:
        'SELECT t0.column0 … FROM users … WHERE t0.mail = ?',
    [`select a, (select count(*) from inner_table), ${columns} from outer_table`]: 'select a, … from outer_table',
    [`INSERT INTO log (${columns}) VALUES (?)`]: 'INSERT INTO log … VALUES (?)',
    [`UPDATE post SET ${columns} WHERE id = ?`]: 'UPDATE post … WHERE id = ?',
};

test('a long statement keeps its table and what sets it apart, and leaves the panel room', async t => {
    const names = Object.keys(SHORT).map(sql => `sql::${sql}`);
    const url = report([known(Object.fromEntries(names.map((name, i) => [name, { wt: 900 - i }])))]);
    const page = await open(t, `${url}#view=functions&search=kind:sql`);
    const expected = Object.values(SHORT).map(sql => `sql::${sql}`);
    assert.deepEqual(
        (await rows(page.locator('.sheet'))).map(row => row.name),
        expected,
    );

    await page.locator('.sheet .fn').first().click();
    assert.ok((await page.locator('.details > .facts').boundingBox()).y < 330);
    await page.getByText('In full').click();
    assert.equal(await page.locator('details p').textContent(), names[0]);
    await go(page, 'view=flame');
    assert.equal((await hover(page, 1, 0.01)).name, expected[0]);
    await go(page, 'view=graph');
    assert.match((await page.locator('#f1 text').allTextContents()).join(''), /FROM post t0 WHERE/);
});

test('no line break comes between a file and its line, or within the number', async t => {
    const names = Array.from(
        { length: 40 },
        (_, i) => `{closure:src/${'x'.repeat(i + 1)}/${'F'.repeat(i % 30)}ile.php:2276}`,
    );
    const profile = known(Object.fromEntries(names.map(name => [name, { wt: 5 }])));
    const places = `preg_replace('/"{closure:(.*?):2276}","",0/', '"{closure:$1:2276}","/var/www/a/long/way/down/to/the/folder/$1",2276'`;
    craft(`file_put_contents($path, ${places}, file_get_contents($path)));`, profile);
    const page = await open(t, `${report([profile])}#view=graph`);
    const lines = await page.locator('.node text').allTextContents();
    assert.equal(lines.filter(line => line.includes(':2276')).length, names.length);

    const broken = await page.evaluate(() =>
        [...document.querySelectorAll('.node')].flatMap(node => {
            node.dispatchEvent(new MouseEvent('click', { bubbles: true }));
            const ends = [...document.querySelectorAll('.details :is(h2, .place)')].flatMap(line => {
                const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
                while (texts.nextNode() && !texts.currentNode.data.includes('php:2276')) {
                    // On to the text that has the number.
                }
                const at = texts.currentNode.data.indexOf('php:2276');
                const range = new Range();
                range.setStart(texts.currentNode, Math.max(0, at));
                range.setEnd(texts.currentNode, at < 0 ? 0 : at + 8);
                return at < 0 ? [] : [range.getClientRects().length];
            });
            return ends;
        }),
    );
    assert.deepEqual(broken, Array(names.length * 2).fill(1));
});

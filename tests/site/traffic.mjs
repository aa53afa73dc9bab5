// Finds the slow orders of traffic.phpt by clicking, in the xprof serve at the given address.

import { launch } from '../browser/browser.js';

const browser = await launch();
const page = await browser.newPage();
const opened = async () => {
    await page.getByRole('tab', { name: 'Flame graph' }).waitFor();
    const subject = await page.locator('h1').textContent();
    return /\/orders\/\d0$/.test(subject) ? 'a slow order' : subject;
};
const routes = () => page.getByRole('tab', { name: 'Routes' }).click();
try {
    await page.goto(process.argv[2]);
    await routes();
    await page.getByRole('link', { name: 'Outliers of /orders/{order}' }).click();
    const causes = page.getByRole('region', { name: 'What takes the extra time' });
    await causes.waitFor();
    const route = await page.locator('td.key').first().textContent();
    await causes.getByRole('link').first().click();
    const report = await opened();
    console.log(
        `clicked ${route}: ${await page.locator('.details h2').textContent()}, selected in the report of ${report}`,
    );

    await page.getByTitle('All profiles').click();
    await routes();
    await page.getByRole('button', { name: '/orders/{order}' }).click();
    await page.locator('.plot circle').last().click();
    console.log(`the highest dot opens ${await opened()}`);
} finally {
    await browser.close();
}

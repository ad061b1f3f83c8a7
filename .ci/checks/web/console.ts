// Finds things in the console as a person does: by their words.
import type { Locator, Page } from 'playwright-core';

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');
export const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

export async function openScreen(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await page.getByRole('heading', { name, exact: true }).waitFor();
}

/** Presses the open dialog's button, and waits for it to close as it does on success. */
export async function submit(page: Page, action = 'Save') {
  await button(dialog(page), action).click();
  await dialog(page).waitFor({ state: 'hidden' });
}

/** Searches in a picker, and takes the first match. */
export async function pick(page: Page, label: string, text: string) {
  await page.getByRole('combobox', { name: label }).fill(text);
  await page.locator('.ant-select-item-option:visible', { hasText: text }).first().click();
}

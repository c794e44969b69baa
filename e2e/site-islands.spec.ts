import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { attachmentIn, mailsTo, waitForMail } from './support/inbox.ts';
import { uniqueEmail } from './support/people.ts';
import { expect, expectAccessible, shoot, test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const storedConsent = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('cookie-consent') ?? 'null'));

/** Keeps React from arriving until the returned function is called. */
async function holdReact(page: Page) {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await page.route('**/_astro/client.*.js', (route) => promise.then(() => route.continue()));
  return () => resolve(undefined);
}

async function expectSupportToHave(email: string, words: string) {
  const fromThem = async () =>
    (await mailsTo('soporte@mesura.test')).find(({ text }) => text?.includes(email))?.text;
  await expect.poll(fromThem, { timeout: 60_000 }).toContain(words);
}

test('the goal demo keeps the click or key that woke it', async ({ page }) => {
  const values = page.locator('#como-funciona').getByRole('status');
  const release = await holdReact(page);
  await page.goto('/');
  await expect(values).toHaveText(/1\.847 kcal.*-0,5 kg\/sem/);
  await page.getByLabel('Ganar músculo').click();
  release();
  await expect(values).toHaveText(/2\.568 kcal.*\+0,5 kg\/sem/);
  await page.getByLabel('Perder peso').click();
  await expect(values).toContainText('1.847');

  await page.reload();
  await page.getByLabel('Perder peso').press('ArrowUp');
  await expect(values).toHaveText(/2\.123 kcal.*Incluye más verdura/);
});

test('the e-book arrives, and no mistake or failure loses what was typed', async ({
  page,
  expectErrors,
}) => {
  const email = uniqueEmail();
  const form = page.locator('#recetario');
  const release = await holdReact(page);
  await page.goto('/');
  await expect(form.getByRole('checkbox')).not.toBeChecked();
  await form.getByLabel('Email', { exact: true }).pressSequentially('ana@');
  await page.keyboard.press('Enter');
  release();
  await expect(form.getByRole('alert')).toHaveText([
    'Por favor, ingresa tu nombre',
    'Por favor, ingresa un email válido',
  ]);
  await expect(form.getByLabel('Email', { exact: true })).toHaveValue('ana@');
  await expect(form.getByLabel('Nombre')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('Ana');
  await form.getByLabel('Email', { exact: true }).fill(email);

  expectErrors(/ERR_FAILED/);
  const outage = Promise.withResolvers<undefined>();
  await page.route('**/api/send-recipe-pdf', (route) => outage.promise.then(() => route.abort()));
  await button(page, '¡Descargar GRATIS ahora!').click();
  await expect(button(page, 'Procesando...')).toBeVisible();
  outage.resolve(undefined);
  await expect(form.getByRole('alert')).toContainText('Hubo un problema enviando tu descarga');
  await page.unroute('**/api/send-recipe-pdf');

  await button(page, '¡Descargar GRATIS ahora!').click();
  await expect(page.getByRole('heading', { name: 'Revisa tu email' })).toBeFocused();
  await button(page, 'Quiero el acceso completo ahora').press('Enter');
  await expect(form.getByLabel('Nombre')).toBeFocused();

  const pdf = await attachmentIn(await waitForMail(email, /recetario/), /\.pdf$/);
  const { text } = await extractText(new Uint8Array(pdf));
  expect(text.filter((sheet) => /Ingredientes.*Preparación/s.test(sheet))).toHaveLength(50);
});

test('cookies can be rejected, configured from the footer, and accepted', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Preferencias de cookies' });
  const release = await holdReact(page);
  await page.goto('/faq');
  await button(page, 'Rechazar todas').click();
  release();
  await expect(button(page, 'Rechazar todas')).toBeHidden();
  expect(await storedConsent(page)).toEqual({
    necessary: true,
    analytics: false,
    marketing: false,
    date: expect.stringMatching(/^\d{4}-/),
    version: expect.any(Number),
  });

  await page.reload();
  await expect(button(page, 'Rechazar todas')).toBeHidden();
  await button(page, 'Configurar cookies').press('Enter');
  await expect(dialog.getByRole('switch', { name: /^Necesarias/ })).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByRole('switch', { name: /^Marketing/ }).check();
  await button(page, 'Cancelar').click();
  await expect(dialog).toHaveCount(0);
  await expect(button(page, 'Configurar cookies')).toBeFocused();
  await page.keyboard.press('Enter');
  await dialog.getByRole('switch', { name: /^Analíticas/ }).press('Space');
  await button(page, 'Guardar preferencias').press('Enter');
  await expect(dialog).toBeHidden();
  expect(await storedConsent(page)).toMatchObject({ analytics: true, marketing: false });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, 'Aceptar todas').press('Space');
  await expect.poll(() => storedConsent(page)).toMatchObject({ analytics: true, marketing: true });
});

test('the chat answers, knows its limits and hands over to support', async ({ page }) => {
  const email = uniqueEmail();
  const log = page.getByRole('log');
  async function ask(question: string) {
    await page.keyboard.type(question);
    await page.keyboard.press('Enter');
  }
  await page.goto('/faq');
  await button(page, 'Abrir chat').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Soporte Mesura' })).toContainText('automático');
  await expect(button(page, 'Nueva conversación')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Tu pregunta')).toBeFocused();
  await ask('cuanta protena');
  await expect(log).toContainText('0,83 g');
  await expect(log).toContainText('No puedo valorar tu caso');
  await ask('tengo diabetes, ¿puedo ayunar?');
  await expect(log).toContainText('Consulta con tu médico');
  await ask('salgo de cuentas en mayo, como cancelo la suscripcion');
  await expect(log).toContainText('matrona');
  await shoot(page, 'chat-safeguard');
  await log.getByRole('button', { name: '¿Puedo cancelar cuando quiera?' }).last().click();
  await expect(log).toContainText('permanencia');
  await page.getByLabel('Tu pregunta').focus();
  await ask('¿Hacéis <b>facturas</b> a empresas?');
  await expect(log).toContainText('No tengo una respuesta');
  await expectAccessible(page);
  await shoot(page, 'chat');
  await log.getByRole('button', { name: 'Escribir a soporte' }).click();
  await button(page, 'Enviar consulta').click();
  await expect(page.getByRole('alert')).toHaveText('Por favor, ingresa un email válido');
  await expectAccessible(page);
  await page.getByLabel('Tu email').fill(email);
  async function handOver(question: string) {
    await button(page, 'Volver al chat').click();
    await ask(question);
    await expect(log).toContainText(question);
    await expect(log).not.toContainText('Buscando');
    await log.getByRole('button', { name: 'Escribir a soporte' }).last().click();
  }
  await handOver('¿Tenéis tienda física?');
  await expect(page.getByLabel('Tu email')).toHaveValue(email);
  await expect(page.getByLabel('Tu consulta')).toHaveValue(/empresas\?\s+¿Tenéis tienda física\?$/);
  await button(page, 'Enviar consulta').click();
  await expect(page.getByRole('heading', { name: 'Consulta recibida' })).toBeVisible();
  await handOver('¿Tenéis Instagram?');
  await expect(page.getByLabel('Tu consulta')).toHaveValue('¿Tenéis Instagram?');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Abrir chat')).toBeFocused();
  await expectSupportToHave(email, '¿Hacéis <b>facturas</b> a empresas?');

  await page.reload();
  await page.getByRole('link', { name: 'Enviar consulta por email' }).click();
  await expect(page.getByLabel('Tu email')).toBeFocused();
  await page.getByTitle('Cerrar chat').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await test.step('tabbing out of it closes it, so that it covers no focus', async () => {
    await button(page, 'Abrir chat').press('Enter');
    await page.getByTitle('Cerrar chat').press('Shift+Tab');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the FAQ opens one at a time, and both forms send', async ({ page }) => {
    const email = uniqueEmail();
    const answers = page.locator('details p').filter({ visible: true });
    await page.goto('/');
    await page.locator('summary').nth(0).click();
    await page.locator('summary').nth(1).press('Enter');
    await expect(page.locator('details p').nth(1)).toBeVisible();
    await expect(answers).toHaveCount(1);

    await page.getByLabel('Nombre').fill('Ana');
    await page.getByLabel('Email', { exact: true }).fill(email);
    await button(page, '¡Descargar GRATIS ahora!').click();
    await expect(page.getByRole('heading', { name: 'Revisa tu email' })).toBeVisible();
    expect((await waitForMail(email, /recetario/)).attachments).toHaveLength(1);

    await page.goto('/faq');
    await page.getByRole('link', { name: 'Enviar consulta por email' }).click();
    await page.getByLabel('Tu email').fill(email);
    await page.getByLabel('Tu consulta').fill('¿Hay plan anual?');
    await button(page, 'Enviar consulta').click();
    await expect(page.getByRole('heading', { name: 'Consulta recibida' })).toBeVisible();
    await expectSupportToHave(email, '¿Hay plan anual?');
  });
});

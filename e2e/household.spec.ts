import { household, weeks } from '@mesura/shared/stored';
import type { Page } from '@playwright/test';
import { db } from './support/database.ts';
import { createPerson, signIn } from './support/people.ts';
import { chooseOption, mealAt, mealCard, OFFLINE_ERRORS } from './support/plan-screens.ts';
import { unfold } from './support/planner.ts';
import { seedPlan } from './support/plans.ts';
import { expectAppOnDevice } from './support/service-worker.ts';
import { tick, ticksOn, ticksOnServer } from './support/shopping.ts';
import { readStored } from './support/stored.ts';
import { expect, expectAccessible, shoot, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const JON = { gender: 'male', age: 41, weight: 91.5, height: 186 } as const;

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
const deviceText = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

/** Gives the dish that was chosen. */
async function swapDinner(page: Page, day: number): Promise<string> {
  await chooseOption(mealCard(page, 'Cena').nth(day), 'Cambiar por otro plato');
  const offer = page.getByRole('list', { name: 'Alternativas' }).getByRole('button').nth(day);
  const dish = await offer.locator('strong').innerText();
  await offer.click();
  await expect(mealCard(page, 'Cena').nth(day)).toContainText(dish);
  return dish;
}

test('two people share one list and one week, one of them offline, until one leaves', async ({
  page: jons,
  context,
  newDevice,
  expectErrors,
}) => {
  expectErrors(...OFFLINE_ERRORS);
  const [ana, jon] = await Promise.all(
    ['Ana Ruiz', 'Jon Sanz'].map((name) => createPerson({ name })),
  );
  const plan = await seedPlan(ana, {
    household: [{ id: 'jon', name: 'Jon', kind: 'adult', body: JON, allergies: ['nuts'] }],
  });
  const anas = await newDevice({ serviceWorkers: 'block' });
  const storedWeek = async () => (await readStored(ana, weeks, plan.id))!;

  await test.step('Ana invites the adult she had entered, and he joins', async () => {
    await signIn(anas, ana, '/profile');
    await press(anas, 'Invitar a otro adulto');
    await anas.getByRole('radio', { name: 'Jon' }).check();
    await anas.getByLabel('Acepto compartir').check();
    await shoot(anas, 'household-invite');
    await press(anas, 'Crear la invitación');
    const link = await anas.getByLabel('Enlace de la invitación').inputValue();
    await shoot(anas, 'household-link');
    await press(anas, 'Hecho');

    await signIn(jons, jon, link);
    await jons.getByLabel('Consiento que').check();
    await expectAccessible(jons);
    await shoot(jons, 'household-join');
    await press(jons, 'Unirme a la casa');
    await expect(jons.getByLabel('Peso', { exact: true }).first()).toHaveValue('91,5');
    await expect(anas.getByRole('region', { name: 'Tu casa' })).toContainText('Compartes');
    await shoot(anas, 'household-card');
  });

  await test.step('his condition limits the household’s week, which does not name it', async () => {
    await jons.getByLabel('Tensión alta').first().check();
    await expect(await unfold(jons, 'Quién come en casa')).toContainText('Ana');
    await shoot(jons, 'household-form');
    await press(jons, 'Aplicar a esta semana');
    await expect
      .poll(async () => (await storedWeek()).author)
      .toMatchObject({ id: 'jon', safeguards: { saltG: 5 } });
    await expect
      .poll(async () => (await readStored(ana, household)).members?.jon.needs?.safeguards)
      .toEqual({ saltG: 5 });
    await goTo(anas, 'Semana');
    await expect(anas.getByText(/kcal al día/).first()).toContainText(
      plan.plan.dailyTargets.energyKcal.toString().slice(-3),
    );
    await shoot(anas, 'household-week');
    expect(await deviceText(anas)).not.toMatch(/hypertension|(weight|kg)\W+91\.5/i);
  });

  await test.step('both tick and swap, he with no signal, and nothing is lost', async () => {
    await expectAppOnDevice(jons);
    for (const page of [jons, anas]) await goTo(page, 'Compra');
    await expect(ticksOn(jons).first()).toBeVisible();
    await context.setOffline(true);
    await tick(ticksOn(jons).nth(0));
    await tick(ticksOn(anas).nth(1));
    for (const page of [jons, anas]) await goTo(page, 'Semana');
    const dishes = { 2: await swapDinner(jons, 2), 4: await swapDinner(anas, 4) };
    await expect.poll(async () => (await storedWeek()).author?.id).toBe(ana.uid);
    await context.setOffline(false);
    await expect.poll(() => ticksOnServer(ana, plan)).toBe(2);
    for (const [day, dish] of Object.entries(dishes)) {
      await expect
        .poll(async () => mealAt(await storedWeek(), Number(day), 'Cena').title)
        .toBe(dish);
      for (const page of [jons, anas])
        await expect(mealCard(page, 'Cena').nth(Number(day))).toContainText(dish);
    }
  });

  await test.step('a meal that he has eaten is history for her', async () => {
    await goTo(jons, 'Hoy');
    await mealCard(jons, 'Desayuno').getByRole('button', { name: 'Me lo he comido' }).click();
    await expect
      .poll(async () => (await readStored(ana, household)).members?.jon.eaten?.mealIds)
      .toHaveLength(1);
    await shoot(jons, 'household-today');
  });

  await test.step('when her trial ends he loses the household, until it has access again', async () => {
    const trial = db.doc(`trials/${ana.uid}`);
    await trial.update({ is_active: false });
    await jons.reload();
    await expect(jons).toHaveURL(/trial-expired/);
    await expect.poll(() => deviceText(jons)).not.toContain('copy:households/');
    await trial.update({ is_active: true });
    await jons.goto('/planificador/hoy');
    await expect(mealCard(jons, 'Cena')).toBeVisible();
  });

  await test.step('she stops sharing, and his device keeps nothing of her household', async () => {
    await anas.getByRole('link', { name: 'Mi Perfil' }).click();
    await press(anas, 'Dejar de compartir');
    await shoot(anas, 'household-parting');
    await anas.getByRole('dialog').getByRole('button', { name: 'Dejar de compartir' }).click();
    await expect(anas.getByRole('button', { name: 'Invitar a otro adulto' })).toBeVisible();
    await expect(mealCard(jons, 'Cena')).toBeHidden();
    await expect.poll(() => deviceText(jons)).not.toContain(ana.uid);
    await goTo(anas, 'Semana');
    await expect(mealCard(anas, 'Cena')).toHaveCount(7);
  });
});

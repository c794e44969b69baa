import { readFile } from 'node:fs/promises';
import { addDays } from '@mesura/shared/calendar';
import { diary, monthOf } from '@mesura/shared/stored';
import { formatNumber } from '@mesura/shared/text';
import type { Locator, Page } from '@playwright/test';
import ExcelJS from 'exceljs';
import { createPerson, signIn } from './support/people.ts';
import { seedPlan, todayInMadrid } from './support/plans.ts';
import { changeStored } from './support/stored.ts';
import { expect, expectAccessible, shoot, test } from './support/test.ts';

const PROGRESS = '/planificador/progreso';

const card = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const press = (page: Page, name: string) => button(page, name).click();
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

/** The kilocalories that a text names after some words. */
async function kcalAfter(words: string, place: Locator) {
  const [, figure] = new RegExp(`${words}\\s*([\\d.]+)\\s*kcal`).exec(await place.innerText())!;
  return Number(figure!.replace('.', ''));
}

async function correctToday(page: Page, kg: string) {
  await press(page, 'Editar el peso de hoy');
  await page.getByRole('dialog').getByLabel('Peso', { exact: true }).fill(kg);
  await press(page, 'Guardar');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function expectFormWeight(page: Page, kg: string) {
  await page.goto('/planificador/nuevo');
  await expect(card(page, 'Perfil personal').getByLabel('Peso', { exact: true })).toHaveValue(kg);
}

async function weigh(page: Page, kg: string) {
  await page.getByLabel('Peso de hoy, en kilos').fill(kg);
  await press(page, 'Guardar peso');
}

function choose(page: Page, name: string, content: string | Buffer) {
  const file = { name, mimeType: 'text/csv', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test('six weeks: weighs in, is adjusted, reaches the goal and maintains', async ({ page }) => {
  // The weeks are in the past, because the rules and the session go by the server's real clock.
  const start = addDays(todayInMadrid(), -50);
  const person = await createPerson();
  const { plan } = await seedPlan(person, {
    profile: { gender: 'female', age: 34, weight: 68, height: 165, goal: 'lose' },
    startDate: start,
  });
  const firstKcal = plan.nutritionalProfile.planCalories;
  const morningOf = (day: number) => new Date(`${addDays(start, day)}T08:00:00Z`);

  let ticked = 0;
  /** Ticking is the "Hoy" journey's business: here the days before are stored as eaten. */
  async function wakeUpOn(day: number) {
    // Firestore reports a clock that goes back, as it would to the same morning.
    if (day === ticked) return;
    for (; ticked < day; ticked++) {
      const date = addDays(start, ticked);
      const { meals } = plan.dietPlan.days[0]!;
      const log = {
        plannedKcal: Object.fromEntries(meals.map(({ id }) => [id, firstKcal / meals.length])),
        meals: Object.fromEntries(
          meals.map(({ id, totals }) => [
            id,
            { status: 'eaten', totals: { ...totals, energyKcal: firstKcal / meals.length } },
          ]),
        ),
      };
      await changeStored(person, diary, monthOf(date), ({ days }) => ({
        days: { ...days, [date]: log },
      }));
    }
    await page.clock.setSystemTime(morningOf(day));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }

  /** A quarter of a kilo a week: half of what the formula expects. */
  async function live(days: number[]) {
    for (const day of days) {
      await wakeUpOn(day);
      await weigh(page, (68 - day / 28).toFixed(1).replace('.', ','));
      await expect(card(page, /^Hoy: /)).toBeVisible();
    }
  }

  async function planNextWeek() {
    await goTo(page, 'Semana');
    await press(page, 'Planificar una semana nueva');
    await expect(page).toHaveURL(/semana\/./);
    await page.getByRole('tab', { name: 'Cifras' }).click();
    return kcalAfter('Calorías del plan', page.getByText('Calorías del plan').locator('..'));
  }

  await page.clock.setSystemTime(morningOf(0));
  await signIn(page, person, '/planificador/hoy');
  await expect(card(page, 'Tu peso de hoy')).toBeVisible();
  await shoot(page, 'progress-nudge');
  await press(page, 'Guardar peso');
  await expect(card(page, 'Tu peso de hoy')).toBeHidden();
  await goTo(page, 'Progreso');
  await expect(card(page, 'Hoy: 68,0 kg')).toBeVisible();

  await press(page, 'Elegir un peso objetivo');
  await page.getByLabel('Quiero llegar a').fill('50');
  await press(page, 'Guardar');
  await expect(page.getByRole('dialog')).toContainText('por debajo de un IMC de 18,5');
  await expectAccessible(page);
  await page.getByLabel('Quiero llegar a').fill('66,7');
  await press(page, 'Guardar');
  await expect(card(page, 'Objetivo: 66,7 kg')).toContainText('Te quedan 1,3 kg');
  await expect(button(page, 'Cambiar el objetivo')).toBeFocused();

  await live([7, 9]);
  const checkIn = card(page, 'Revisión semanal');
  await expect(checkIn).toContainText('Tu revisión va tomando forma');
  await shoot(page, 'progress-waiting');

  await live([12, 14, 17, 19, 21]);
  await expect(checkIn).toContainText(`Tu próximo plan baja de`);
  await expectAccessible(page);
  await shoot(page, 'progress-check-in');
  const adjustedKcal = await kcalAfter('Próximo plan', checkIn);
  await checkIn.getByRole('button', { name: /Prefiero seguir/ }).click();
  await expect(checkIn).toContainText('Has preferido no aplicar');
  expect((await kcalAfter('Próximo plan', checkIn)) - adjustedKcal).toBeLessThanOrEqual(150);
  await checkIn.getByRole('button', { name: /Aplicar el ajuste/ }).click();
  await expect(checkIn).toContainText('Tu próximo plan baja de');
  expect(await planNextWeek()).toBe(adjustedKcal);
  await goTo(page, 'Hoy');
  await expect(card(page, 'Tu revisión semanal')).toBeVisible();

  await test.step('planning holds a check-in that is due', async () => {
    await goTo(page, 'Progreso');
    await live([25, 27]);
    await goTo(page, 'Semana');
    await expect(checkIn).toBeHidden();
    await wakeUpOn(28);
    const plannedKcal = await planNextWeek();
    expect(plannedKcal).toBeLessThan(adjustedKcal);
    await goTo(page, 'Progreso');
    await expect(checkIn).toContainText(
      `baja de ${formatNumber(adjustedKcal)} a ${formatNumber(plannedKcal)} kcal`,
    );
  });

  await live([28, 32]);
  const goal = card(page, 'Objetivo: 66,7 kg');
  const reached = card(page, 'Objetivo alcanzado');
  await expect(goal).toContainText(/llegarías entre el .+ y el /);

  await test.step('one reading is no arrival, and correcting it takes back what it brought', async () => {
    await live([35]);
    const before = await checkIn.innerText();
    await correctToday(page, '65,7');
    await expect(checkIn).not.toHaveText(before, { useInnerText: true });
    await expect(goal).toBeVisible();
    await correctToday(page, '66,8');
    await expect(goal).toBeVisible();
    await expect(checkIn).toHaveText(before, { useInnerText: true });
  });

  await live([39, 41]);
  await expect(reached).toContainText('¿Pasamos a mantenimiento?');
  await expectAccessible(page);
  await shoot(page, 'progress-reached');
  await goTo(page, 'Hoy');
  await expect(reached.getByRole('link', { name: 'Elegir otro objetivo' })).toBeInViewport();
  await shoot(page, 'progress-reached-today');
  await press(page, 'Pasar a mantenimiento');
  await expect(reached).toContainText('son de mantenimiento');
  await goTo(page, 'Progreso');
  await live([42]);
  await expect(checkIn).toContainText('tu próximo plan sube de');
  const maintenanceKcal = await kcalAfter('Próximo plan', checkIn);
  expect(Math.abs(maintenanceKcal - (firstKcal + 275))).toBeLessThan(100);
  expect(await planNextWeek()).toBe(maintenanceKcal);
});

test('the form shows the trend, or a weight typed since, and forgets a deleted one', async ({
  page,
}) => {
  const person = await createPerson();
  await seedPlan(person);
  const today = addDays(todayInMadrid(), -1);
  await page.clock.setSystemTime(new Date(`${today}T08:00:00Z`));
  await signIn(page, person, PROGRESS);
  await weigh(page, '86');
  await press(page, 'Sí, guardar');
  await expect(card(page, 'Hoy: 86,0 kg')).toBeVisible();
  await expectFormWeight(page, '86');
  await goTo(page, 'Progreso');
  // The correction is not doubted for being far from the slip.
  await correctToday(page, '68,6');
  await press(page, 'Editar el peso de hoy');
  await press(page, 'Eliminar');
  await expect(page.getByText('Pesaje eliminado')).toBeVisible();
  await expectFormWeight(page, '68');

  await goTo(page, 'Progreso');
  await weigh(page, '69');
  await expect(card(page, 'Hoy: 69,0 kg')).toBeVisible();
  await expectFormWeight(page, '69');
  await card(page, 'Perfil personal').getByLabel('Peso', { exact: true }).fill('71');
  await page.locator('button[type=submit][form=plan-form]').click();
  await expect(page).toHaveURL(/semana\/./);
  await goTo(page, 'Progreso');
  await press(page, 'Elegir un peso objetivo');
  await expect(page.getByRole('dialog')).toContainText('Partes de 71,0 kg');
  await press(page, 'Cerrar');
  await expect(card(page, 'Tu evolución')).toContainText('parten de los 71,0 kg que escribiste');
  await shoot(page, 'progress-typed');
  await correctToday(page, '67,5');
  await expect(card(page, 'Tu evolución')).not.toContainText('que escribiste');
  await expectFormWeight(page, '67,5');
});

test('a goal is paused by a corrected weight, and by a pregnancy', async ({ page }) => {
  const person = await createPerson();
  await seedPlan(person, {
    profile: { gender: 'female', age: 34, weight: 68, height: 165, goal: 'lose' },
  });
  await page.clock.setSystemTime(new Date(`${addDays(todayInMadrid(), -1)}T08:00:00Z`));
  await signIn(page, person, PROGRESS);
  const nextKcal = () => kcalAfter('sería de', card(page, 'Revisión semanal'));
  const losingKcal = await nextKcal();
  await weigh(page, '58');
  await press(page, 'Sí, guardar');
  await press(page, 'Elegir un peso objetivo');
  await page.getByLabel('Quiero llegar a').fill('63');
  await press(page, 'Guardar');
  await expect(page.getByRole('dialog')).toContainText('pasaría a ser para ganar peso');
  await shoot(page, 'progress-goal-switch');
  await press(page, 'Sí, cambiar');
  await correctToday(page, '68');
  const paused = card(page, 'Objetivo en pausa');
  await expect(paused).toContainText('tus planes son para perder peso');
  expect(await nextKcal()).toBe(losingKcal);
  await shoot(page, 'progress-goal-contradicted');
  await press(page, 'Revisar el objetivo');
  await press(page, 'Guardar');
  await expect(card(page, 'Objetivo: 63,0 kg')).toContainText('Te quedan 5,0 kg');

  await page.goto('/planificador/nuevo');
  await page.getByRole('checkbox', { name: 'Embarazo' }).check();
  await page.locator('button[type=submit][form=plan-form]').click();
  await expect(page).toHaveURL(/semana\/./);
  await goTo(page, 'Progreso');
  await expect(paused).toContainText('durante el embarazo');
  await expect(page.getByRole('main')).not.toContainText(/Te quedan|63,0/);
  await shoot(page, 'progress-goal-paused');
});

test('someone else’s weights pass the goal: offers maintenance, then undoing', async ({ page }) => {
  const person = await createPerson();
  await seedPlan(person, {
    profile: { gender: 'female', age: 34, weight: 68, height: 165, goal: 'lose' },
  });
  const daysAt = (kg: number) =>
    Array.from({ length: 20 }, (_, ago) => `${addDays(todayInMadrid(), -ago - 1)};${kg}`);
  await signIn(page, person, PROGRESS);
  await press(page, 'Elegir un peso objetivo');
  await page.getByLabel('Quiero llegar a').fill('63');
  await press(page, 'Guardar');
  await expect(card(page, 'Objetivo: 63,0 kg')).toBeVisible();
  await choose(page, 'ines.csv', ['Fecha;Peso (kg)', ...daysAt(56)].join('\n'));
  await press(page, 'Es correcto, importar');
  const paused = card(page, 'Objetivo en pausa');
  await expect(paused.getByRole('button', { name: 'Pasar a mantenimiento' })).toBeVisible();
  await shoot(page, 'progress-goal-passed');
  await goTo(page, 'Hoy');
  await expect(paused.getByRole('link', { name: 'Revisar el objetivo' })).toBeInViewport();
  await shoot(page, 'progress-goal-passed-today');
  await press(page, 'Pasar a mantenimiento');
  await expect(paused).toBeHidden();
  await goTo(page, 'Progreso');
  await expect(paused).toContainText('tus planes son para mantener tu peso');

  await choose(page, 'mio.csv', ['Fecha;Peso (kg)', ...daysAt(68)].join('\n'));
  await expect(page.getByRole('dialog')).toContainText(/20 días ya tienen otro peso.+deshaz/);
  await shoot(page, 'progress-import-disputed');
  await press(page, 'Entendido');
  await press(page, 'Deshacer la importación de 20 pesajes');
  await expect(button(page, 'Retomar el objetivo')).toBeVisible();
});

test('corrects readings, imports ten years in pounds once, and exports them', async ({ page }) => {
  const person = await createPerson();
  await seedPlan(person);
  // Pinned, so that midnight cannot fall inside the test.
  const today = addDays(todayInMadrid(), -1);
  await page.clock.setSystemTime(new Date(`${today}T08:00:00Z`));
  await signIn(page, person, PROGRESS);
  await expect(page.getByText('Aquí verás tu tendencia')).toBeVisible();
  await shoot(page, 'progress-empty');

  await weigh(page, 'abc');
  await expect(page.getByText('Escribe un peso en kilos')).toBeVisible();
  await expect(page.getByLabel('Peso de hoy, en kilos')).toBeFocused();
  await expectAccessible(page);
  await weigh(page, '935');
  await expect(page.getByText('El peso debe estar entre 30 y 300 kg.')).toBeVisible();
  await weigh(page, '86');
  await expect(page.getByText('¿Seguro que son 86,0 kg?')).toBeVisible();
  await expectAccessible(page);
  await weigh(page, '68,4');
  await press(page, 'Añadir otro día');
  await expect(page.getByLabel('Fecha')).toHaveValue(addDays(today, -1));
  await page.getByLabel('Cintura (opcional)').fill('7');
  await press(page, 'Guardar');
  await expect(page.getByText('La cintura debe estar entre')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Cerrar');
  await press(page, 'Editar el peso de hoy');
  await page.getByLabel('Cintura (opcional)').fill('79,5');
  await page.getByLabel('Fecha').fill(addDays(today, -1));
  await shoot(page, 'progress-edit');
  await press(page, 'Guardar');
  const history = card(page, 'Historial');
  await expect(card(page, 'Tu peso de hoy')).toBeVisible();
  await expect(history.getByRole('row', { name: /68,4 68,4 79,5/ })).toBeVisible();
  await history.getByRole('button', { name: /^Editar el / }).click();
  await press(page, 'Eliminar');
  await expect(history.getByRole('button', { name: /^Importar/ })).toBeFocused();
  await expect(history.getByRole('table')).toBeHidden();
  await press(page, 'Deshacer');
  await expect(history).toContainText('1 pesaje');

  const dialog = page.getByRole('dialog');
  await choose(page, 'enorme.csv', Buffer.alloc(10 * 2 ** 20 + 1));
  await expect(dialog.getByRole('alert')).toContainText('pasa de 10 MB');
  await expectAccessible(page);
  await press(page, 'Entendido');

  const rows = Array.from({ length: 3653 }, (_, ago) => {
    const pounds = 150 + 9 * Math.sin(ago / 240) + Math.sin(ago * 2.1);
    return `${addDays(today, -ago)},${pounds.toFixed(1)}`;
  });
  await choose(page, 'weight.csv', ['Date,Weight', ...rows, 'yesterday,150'].join('\n'));
  await expect(dialog.getByLabel('Unidad')).toHaveAccessibleDescription(/¿[\d,]+ son libras/);
  await dialog.getByText('1 fila omitida').click();
  await expect(dialog).toContainText('Fila 3655. No entendemos la fecha «yesterday».');
  await expectAccessible(page);
  await shoot(page, 'progress-import');
  await press(page, 'Es correcto, importar');
  await expect(dialog).toBeHidden({ timeout: 60_000 });
  await expect(history).toContainText('3.653 pesajes');
  await test.step('with weights and no ticks, Hoy announces no check-in', async () => {
    await goTo(page, 'Hoy');
    await expect(card(page, '68,0 kg')).toContainText('Anotado hoy');
    await expect(card(page, 'Tu revisión semanal')).toBeHidden();
    await goTo(page, 'Progreso');
    await expect(card(page, 'Revisión semanal')).toContainText('va tomando forma');
  });
  await press(page, 'Todo');
  await expect(page.getByRole('img', { name: /^Tu tendencia pasa de/ })).toHaveAccessibleName(
    new RegExp(`de ${addDays(today, -3652).slice(0, 4)}, a 68`),
  );
  await shoot(page, 'progress-ten-years');

  await press(page, 'Ver anteriores');
  await expect(history.getByRole('button', { name: /^Editar el / }).nth(7)).toBeFocused();

  const downloading = page.waitForEvent('download');
  await press(page, 'Exportar a CSV');
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv).toContain(`${addDays(today, -1)};68,4;79,5\r\n${today};68,04;\r\n`);
  await choose(page, 'peso.csv', csv);
  await expect(dialog).toContainText('No hay nada nuevo');
  await press(page, 'Entendido');

  const book = new ExcelJS.Workbook();
  book.addWorksheet('Peso').addRows([
    ['Fecha', 'Ana', 'Luis'],
    [new Date('2001-05-06'), 64.5, 88],
  ]);
  await choose(page, 'casa.xlsx', Buffer.from(await book.xlsx.writeBuffer()));
  await expect(dialog).toContainText('¿En qué columna está tu peso?');
  await dialog.getByLabel('Columna del peso').selectOption('Luis');
  await expect(dialog.getByRole('row')).toHaveText(/6 de mayo de 2001\s*88,0 kg/);
  await expect(dialog).toContainText('¿Seguro que son tus pesos?');
  await shoot(page, 'progress-import-far');
  await press(page, 'Es correcto, importar');
  await expect(history).toContainText('3.654 pesajes');
  await press(page, 'Deshacer la importación de 1 pesaje');
  await shoot(page, 'progress-undo-import');
  await press(page, 'Deshacer la importación de 3.652 pesajes');
  await expect(history.getByText('1 pesaje', { exact: true })).toBeVisible({ timeout: 60_000 });
});

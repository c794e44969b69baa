import { ownFood } from '@mesura/shared/stored';
import { createPerson, signIn } from './support/people.ts';
import { mealCard } from './support/plan-screens.ts';
import { seedPlan } from './support/plans.ts';
import { changeStored } from './support/stored.ts';
import { expect, expectAccessible, shoot, test } from './support/test.ts';

const TITLE = 'Lentejas <b>de la abuela';
const PASTED = `${TITLE}
Ingredientes para 4 personas
- 320 g de lentejas pardinas
- ½ kg de patatas
- 2 dientes de ajo
- 50 ml de brandy
- El toque de Amparo
- Aceite y sal
Preparación
1. Cuécelo todo junto 40 minutos.`;

test('a pasted recipe is kept from an allergy until its doubts are settled, and outlives its deletion in the week', async ({
  page,
}) => {
  const person = await createPerson();
  await seedPlan(person, { restrictions: { allergies: ['sesame'] } });
  const button = (name: string) => page.getByRole('button', { name });
  await signIn(page, person, '/planificador/mis-recetas/nueva');

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'receta.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await expect(page.getByText('Ese JSON no tiene ninguna receta')).toBeVisible();
  await page.getByLabel('Texto de la receta').fill('https://example.com/lentejas');
  await button('Leer la receta').click();
  await expect(page.getByText('No abrimos direcciones web')).toBeVisible();
  await shoot(page, 'own-recipe-blank');
  await page.getByLabel('Texto de la receta').fill(PASTED);
  await button('Leer la receta').click();
  await page.getByLabel('Tiempo', { exact: true }).fill('45');
  await page.reload();
  await expect(page.getByLabel('Gramos de Ajo')).toHaveValue('10');
  await button('Guardar receta').click();
  await expect(page.getByText('Queda un ingrediente por aclarar.')).toBeVisible();
  await expectAccessible(page);
  await shoot(page, 'own-recipe-editor');

  await button('Quitar El toque de Amparo').click();
  await button('Lo lleva, pero no lo cuentes').click();
  await button('Guardar receta').click();
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: 'No la ponemos' })).toContainText(
    '«El toque de Amparo»',
  );
  await shoot(page, 'own-recipe-barred');

  await page.getByRole('link', { name: 'Revisar qué lleva' }).click();
  for (const name of ['El toque de Amparo', 'Brandy']) {
    await page.getByRole('button', { name: new RegExp(`Indicar sus alérgenos.*${name}`) }).click();
    await page.getByLabel('Ninguno').check();
    if (name === 'Brandy') await shoot(page, 'own-recipe-risks');
    await button('Listo').click();
  }
  await button('Guardar receta').click();
  await button('Ponlo en mi semana').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Cena/ }).click();
  await page.getByRole('link', { name: 'Hoy', exact: true }).click();
  await expect(mealCard(page, 'Cena')).toContainText(TITLE);

  await page.goto('/planificador/mis-recetas');
  await expect(page.getByText('por ración')).toBeVisible();
  await shoot(page, 'own-recipes');
  await page.getByRole('link', { name: `Editar ${TITLE}` }).click();
  await button('Borrar receta').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Borrar', exact: true }).click();
  await expect(page.getByText('Los platos de tu casa')).toBeVisible();
  await page.getByRole('link', { name: 'Hoy', exact: true }).click();
  await mealCard(page, 'Cena').getByRole('link', { name: TITLE }).click();
  await expect(page.getByText('Cuécelo todo junto 40 minutos.')).toBeVisible();
});

test('a product fixed in the day is ticked on "Hoy" and is on the list', async ({ page }) => {
  const person = await createPerson();
  await seedPlan(person);
  const per100g = { energyKcal: 390, proteinG: 78, carbohydrateG: 6, fatG: 6 };
  await changeStored(person, ownFood, '', (book) => ({
    ...book,
    products: { 'own-whey': { name: 'Batido de cacao', source: 'label', per100g } },
  }));
  await signIn(page, person, '/planificador/productos');
  await page.getByRole('button', { name: 'Fijar en mi día' }).click();
  await page.getByLabel('Cantidad').fill('30');
  await shoot(page, 'fixture-dialog');
  await page.getByRole('button', { name: 'Añadir toma fija' }).click();

  await page.getByRole('link', { name: 'Hoy', exact: true }).click();
  const shake = mealCard(page, 'Toma fija');
  await expect(shake).toContainText('117 kcal · 30 g');
  await shake.getByRole('button', { name: 'Saltar' }).click();
  await shake.getByRole('button', { name: 'Saltado' }).click();
  await shake.getByRole('button', { name: 'Me lo he comido' }).click();
  await expect(shake.getByRole('button', { name: 'Comido', exact: true })).toBeVisible();
  await shoot(page, 'fixture-today');
  await page.getByRole('link', { name: 'Semana', exact: true }).click();
  await expect(page.getByText('+ Batido de cacao, 30 g, 18:00')).toHaveCount(7);
  await shoot(page, 'fixture-week');
  await page.getByRole('link', { name: 'Compra', exact: true }).click();
  await expect(page.getByRole('checkbox', { name: /Batido de cacao/ })).toBeVisible();
});

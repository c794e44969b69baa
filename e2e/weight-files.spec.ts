import { healthExport } from '../tools/bench/health-export.ts';
import { createPerson, signIn } from './support/people.ts';
import { seedPlan } from './support/plans.ts';
import { expect, expectAccessible, shoot, test } from './support/test.ts';

test('previews a family’s scale, refuses glucose, and imports Apple Health', async ({ page }) => {
  const person = await createPerson();
  await seedPlan(person, {
    profile: { gender: 'female', age: 34, weight: 68, height: 165, goal: 'lose' },
  });
  await signIn(page, person, '/planificador/progreso');
  const dialog = page.getByRole('dialog');
  const choose = (name: string, content: string | Uint8Array) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

  await choose(
    'bascula.csv',
    Buffer.from(
      'Time,Family Members,WEIGHT (kg),BODY AGE\n2025-04-06,Lucía,67.9,40\n\n2025-04-06,Noa,66.1,33',
      'latin1',
    ),
  );
  await expect(dialog.getByLabel('Tus pesos')).toHaveValue('Lucía');
  await expect(dialog.getByLabel('Columna del peso')).toBeHidden();
  await dialog.getByLabel('Tus pesos').selectOption('Noa');
  await expect(dialog.getByRole('row')).toHaveText(/6 de abril de 2025\s*66,1 kg/);
  await expectAccessible(page);
  await shoot(page, 'import-family');
  await page.keyboard.press('Escape');

  await choose('medidas.csv', 'Day,Metric,Unit,Amount\n2025-04-06,Blood Glucose,mg/dL,91');
  await expect(dialog.getByRole('alert')).toContainText('no tiene pesos');
  await page.keyboard.press('Escape');

  // It unpacks to 14 MB, more than a CSV may have.
  await choose('exportar.zip', await healthExport(100, 600));
  await expect(dialog.getByRole('row').first()).toHaveText(/1 de enero de 2015\s*68,0 kg/, {
    timeout: 30_000,
  });
  await shoot(page, 'import-health');
  await dialog.getByRole('button', { name: /importar$/i }).click();
  await expect(page.getByRole('region', { name: 'Historial' })).toContainText('100 pesajes');
});

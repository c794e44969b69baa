import { mailsTo } from './support/inbox.ts';
import { createPerson, signIn } from './support/people.ts';
import { seedPlan } from './support/plans.ts';
import { expectAccessible, shoot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test('help answers inside the planner, and a message to support says who wrote', async ({
  page,
}) => {
  const person = await createPerson();
  const { id } = await seedPlan(person);
  await signIn(page, person, '/planificador');
  await page.getByRole('link', { name: 'Ayuda' }).click();
  await page.getByLabel('Tu pregunta').fill('cuanta proteina tengo que tomar');
  await page.getByRole('button', { name: 'Preguntar' }).click();
  await expect(page.getByRole('main').getByRole('status')).toContainText('¿Cuánta proteína');
  await page
    .getByLabel('Tu pregunta')
    .fill('salgo de cuentas en mayo, como cancelo la suscripcion');
  await page.getByRole('button', { name: 'Preguntar' }).click();
  await expect(page.getByRole('main').getByRole('status')).toContainText('matrona');
  await shoot(page, 'help-safeguard');
  await page.getByRole('button', { name: '¿Puedo cancelar cuando quiera?' }).click();
  await expect(page.getByRole('main').getByRole('status')).toContainText('permanencia');

  await page.getByRole('button', { name: 'Enviar consulta' }).click();
  await expect(page.getByText('Por favor, escribe tu consulta')).toBeVisible();
  await page.getByLabel('Tu consulta').fill('No encuentro <b>mi lista</b>');
  await expectAccessible(page);
  await shoot(page, 'help');
  await page.reload();
  await page.getByRole('button', { name: 'Enviar consulta' }).click();
  await expect(page.getByText('Consulta recibida')).toBeVisible();
  const sent = async () =>
    (await mailsTo(process.env.SUPPORT_EMAIL!)).filter(({ text }) => text.includes(person.uid));
  await expect.poll(sent).toHaveLength(1);
  const { text } = (await sent())[0]!;
  for (const fact of [person.email, id, 'En prueba', '<b>mi lista</b>'])
    expect(text).toContain(fact);
});

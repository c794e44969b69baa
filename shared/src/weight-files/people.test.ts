import { describe, expect, test } from 'vitest';
import { openWeightFile } from './read-file.ts';

async function read(text: string, person?: string) {
  const context = {
    timeZone: 'Europe/Madrid',
    today: '2026-08-01',
    choices: { column: '2', person },
  };
  const file = (await openWeightFile(new Blob([text])))(context);
  if (file.status === 'refused') throw new Error(file.reason);
  return {
    offered: file.settings.find(({ doubt }) => doubt)?.options.map(({ value }) => value),
    kgs: file.readings.map(({ kg }) => kg),
    skipped: file.skipped.map(({ reason }) => reason),
  };
}

describe.each(['Fecha;Peso;', 'Fecha;Peso;Notas', 'Fecha;Peso', ''])('under «%s»', (header) => {
  const noted = (one: string, other: string) =>
    `${header}\n14/03/2026;66;${one}\n15/03/2026;65,1;${other}\n16/03/2026;65,8;${one}\n17/03/2026;65;${other}`;

  test.each([
    ['Ana', 'Eva', 'Ana', 'Eva'],
    ['ana', 'EVA', 'ana', 'EVA'],
    ['Ana', 'Xoel', 'Ana', 'Xoel'],
    ['Ana', 'Julio', 'Ana', 'Julio'],
    ['Mª José', 'Ana G.', 'Mª José', 'Ana G'],
    ['yo', 'mamá', 'yo', 'mamá'],
    ['', 'Eva', 'Sin indicar', 'Eva'],
    ['Ana, tras correr', 'Eva en ayunas', 'Ana', 'Eva'],
  ])('asks who, of «%s» and «%s»', async (one, other, first, second) => {
    expect((await read(noted(one, other))).offered).toEqual([first, second, 'all']);
    expect((await read(noted(one, other), first)).kgs).toEqual([66, 65.8]);
  });

  test.each([
    ['en ayunas', 'tras correr'],
    ['Ayunas', 'Pádel'],
    ['Casa', 'Gimnasio'],
    ['Domingo', 'Lunes'],
    ['Lu', 'Ma'],
    ['dos kilos menos', 'bien'],
    ['Julio', 'Abril'],
    ['cena con Ana', 'Báscula de Eva'],
    ['Ana cumple años', ''],
    ['Ana en ayunas', 'Ana, tras correr'],
  ])('takes «%s» and «%s» for one person’s notes', async (one, other) => {
    expect(await read(noted(one, other))).toEqual({ kgs: [66, 65.1, 65.8, 65], skipped: [] });
  });
});

describe.each(['Fecha;Peso\n', ''])('tables one under another, with the header «%s»', (header) => {
  const stacked = (one: string, other: string, month: string) =>
    `${one}\n${header}14/03/2026;66\n16/03/2026;65,8\n\n${other}\n${header}15/${month}/2026;64\n17/${month}/2026;64,1`;

  test.each([
    ['Ana', 'Eva', '03'],
    ['Ana', 'Eva', '04'],
    ['Peso de Ana;\nObjetivo: 60 kg', 'Peso de Eva;\nObjetivo: 58 kg', '03'],
    ['Ana (66 kg)', 'Eva (64 kg)', '03'],
    ['Nombre;Ana', 'Nombre;Eva', '03'],
    ['Ana\nMarzo', 'Eva\nMarzo', '03'],
  ])('are two people’s under «%s» and «%s»', async (one, other, month) => {
    const text = stacked(one, other, month);
    expect((await read(text)).offered).toEqual(['Ana', 'Eva', 'all']);
    expect((await read(text, 'Eva')).kgs).toEqual([64, 64.1]);
  });

  test('are two people’s under any names, if they cover the same days', async () => {
    expect((await read(stacked('Xoel', 'Wei', '03'))).offered).toEqual(['Xoel', 'Wei', 'all']);
  });

  test.each([
    ['Marzo', 'Abril', '04'],
    ['Marzo de 2026', 'Julio de 2026', '07'],
    ['Año 2025', 'Año 2026', '04'],
    ['Ana, marzo', 'Ana, julio', '07'],
    ['Peso de Ana\nMarzo', 'Abril', '04'],
    ['Volumen', 'Definición', '04'],
    ['Mañanas', 'Noches', '03'],
  ])('are one person’s under «%s» and «%s»', async (one, other, month) => {
    const { offered, kgs, skipped } = await read(stacked(one, other, month));
    expect([offered, kgs.length, skipped]).toEqual([undefined, 4, []]);
  });
});

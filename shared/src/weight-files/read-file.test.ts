import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar/index.ts';
import { newReadings, readingsAsCsv } from '../progress/index.ts';
import type { Context } from './model.ts';
import { openWeightFile } from './read-file.ts';

const CONTEXT = { timeZone: 'Europe/Madrid', today: '2026-08-01' };
const READINGS = [
  { date: '2026-04-06', kg: 71.2 },
  { date: '2026-04-07', kg: 70.9 },
  { date: '2026-04-21', kg: 70.4 },
];

const open = async (content: string | Uint8Array, context: Partial<Context> = {}) =>
  (await openWeightFile(new Blob([Buffer.from(content)])))({ ...CONTEXT, ...context });

async function read(content: string | Uint8Array, context?: Partial<Context>) {
  const file = await open(content, context);
  if (file.status === 'refused') throw new Error(file.reason);
  return { ...file, doubts: file.settings.filter(({ doubt }) => doubt) };
}

async function expectReadings(content: string | Uint8Array, context?: Partial<Context>) {
  const { readings, doubts } = await read(content, context);
  expect(doubts).toEqual([]);
  expect(readings.map(({ date, kg }) => ({ date, kg: Number(kg.toFixed(1)) }))).toEqual(READINGS);
}

/** The three readings, each written into the placeholders of a layout. */
function rows(layout: string) {
  return READINGS.map(({ date, kg }) =>
    layout.replace(/\{(\w+)\}/g, (_, key: string) => {
      const pounds = kg / 0.45359237;
      const values: Record<string, unknown> = {
        iso: date,
        dd: date.slice(8),
        d: Number(date.slice(8)),
        eve: addDays(date, -1),
        serial: 46_112 + Number(date.slice(8)),
        unix: Date.parse(date) / 1000,
        kg,
        comma: String(kg).replace('.', ','),
        g: Math.round(kg * 1000),
        lb: pounds.toFixed(1),
        st: Math.floor(pounds / 14),
        stlb: (pounds % 14).toFixed(1),
      };
      return String(values[key]);
    }),
  ).join('\n');
}

describe('the same readings, without a question', () => {
  test.each([
    [
      'Fitbit',
      'timestamp,weight grams,data source',
      '{eve}T22:40:00Z,{g},Aria\n{eve}T22:40:00Z,{g},App',
    ],
    [
      'Garmin',
      'Time,Weight,Change,BMI,',
      '" Apr {d}, 2026",\n9:05 PM,72.0 kg,--,25.1,\n6:45 AM,{kg} kg,0.2 kg,24.9,',
    ],
    [
      'Libra',
      '#Version: 6\n#Units: lbs\n\n#date;weight;weight trend;body fat;log',
      '{iso}T05:00:00.000Z;{lb};160.0;;',
    ],
    [
      'Withings',
      'Date,"Weight (kg)","Fat mass (kg)",Comments',
      '"{iso} 07:00:00",{kg},31.5,"dos\nlíneas"',
    ],
    [
      'Renpho',
      'Date,Time,Optimal Weight(kg),Weight(kg),Fat-free Body Weight(kg)',
      '2026.04.{dd},21:00:00,60,73,--\n2026.04.{dd},7:00:00,60,{kg},--',
    ],
    [
      'Zepp Life',
      '\uFEFFtime,weight,height,bmi,boneMass',
      '{iso} 05:10:00+0000,{kg},168.0,25.1,null',
    ],
    [
      'openScale',
      '"bone","comment","dateTime","fat","waist","weight"',
      '0.0,,"{dd}.04.2026 07:00",31.0,0.0,{kg}',
    ],
    ['quoted rows under a bare header', 'Body\nDate,Weight,BMI', '"{dd}-04-2026","{comma}","45"'],
    ['whole lines in quotes', '"Fecha,Peso"', '"{iso},""{comma}"""'],
    ['a title with an initial', 'Registro de Ana G.\nFecha;Peso', '{iso};{comma}'],
    [
      'Samsung Health',
      'com.samsung.health.weight,6313005,7\nbody_fat_mass,start_time,height,weight,update_time,create_time,time_offset',
      '31.5,{iso} 06:30:00.000,168.0,{kg},2026-05-01 09:00:00.000,2026-05-01 09:00:00.000,UTC+0200,',
    ],
    [
      'Google Fit',
      'Date,Move Minutes count,Average weight (kg),Max weight (kg),Min weight (kg)',
      '{eve},75,,,\n{iso},64,{kg}00015,{kg}00015,{kg}00015',
    ],
    [
      'Apple Health, converted',
      'unit,creationDate,startDate,value',
      'kg,2026-05-01 09:00:00 +0200,{iso} 07:00:00 +0200,{kg}',
    ],
    ['a date in three columns', 'Día;Mes;Año;Peso', '{d};4;2026;{comma}'],
    ['a month in a column of its own', 'Año;Mes;Día;Peso', '2026;abril;{d};{comma}'],
    ['a remark after the weight', 'Fecha;Peso', '{iso};{comma} k (en ayunas)'],
    ['a unit in brackets', 'Fecha;Peso', '{iso};{lb} (lb)'],
    ['a typed list with remarks', '', '{d}/4/2026 {comma} kg en ayunas'],
    ['MyFitnessPal', 'Date,Weight', '{iso},{kg}'],
    ['a sep= line', 'sep=|\nFecha|Peso', '{iso}|{comma}'],
    ['tabs', 'FECHA\tPESO EN AYUNAS', '{d}/4/26\t{comma} Kg'],
    [
      'titles and empty rows',
      'Mi peso, 2026;;\nExportado;01/05/2026;\n;;\n;Día;Peso\n;;kg',
      ';{dd}-04-2026;{comma}\n;;',
    ],
    ['quoted decimal commas', 'Fecha, Peso', '{iso}, "{comma}"'],
    ['bare decimal commas', 'Fecha,Peso,Notas', '{iso},{comma},bien'],
    ['bare decimal commas and no note', 'Fecha,Peso,Notas', '{iso},{comma}'],
    ['no header', '', '{iso};{comma}'],
    ['no header and bare decimal commas', '', '{iso},{comma}'],
    ['a typed list', 'Mi peso', '{d}/4/2026: {comma} kg'],
    ['the weight first', 'Kilos;Nº;Fecha', '{comma};{d};{iso}'],
    ['a unit column', 'date,type,value,unit', '{iso},BodyMass,{lb},lb'],
    ['both units', 'date,weight_lb,weight_kg', '{iso},{lb},{kg}'],
    ['a unit joined to its title', 'DATE,WEIGHTKG,WEIGHTPOUNDS', '{iso},{kg},{lb}'],
    ['stones in a cell', 'Date,Weight', '{iso},{st} st {stlb} lb'],
    ['stones in two columns', 'Date,Stones,Pounds', '{iso},{st},{stlb}'],
    ['grams with a thousands point', 'Fecha;Peso (g)', '{iso};{kg}00'],
    [
      'a date of birth and a goal',
      'Fecha de nacimiento;Peso objetivo;Fecha;Peso',
      '1990-01-31;65;{iso};{comma}',
    ],
    ['another language', 'Datum;Uhrzeit;Gewicht (kg)', '{d}. April 2026;07.30;{comma}'],
    [
      'rows that name their metric',
      'Day,Time,Group,Metric,Unit,Amount',
      '{iso},6:00 AM,Body,Lean Body Mass,kg,52\n{iso},6:30 AM,Labs,Glucose,mg/dL,91\n{iso},7:00 AM,Body,Weight (Scale),lbs,{lb}',
    ],
    [
      'metrics under any title',
      'Fecha;Qué;Valor',
      '{iso};Pulso;64\n{iso};Peso objetivo;65\n{iso};Peso (lb);{lb}',
    ],
    ['metrics and no header', '', '{iso};Glucosa;91\n{iso};Peso;{comma}'],
    [
      'Tanita',
      '',
      '{0,16,~0,2,MO,"BC-545",DT,"{dd}/04/2026",Ti,"06:50:00",AG,52,Hm,168.0,Wk,{kg},mW,47.5,CS,AF',
    ],
    ['tags and bare decimal commas', '', 'Fecha,{iso},Edad,52,Peso,{comma}'],
    ['tags inside the cells', '', 'fecha={iso};edad=52;peso={comma}'],
    [
      'Mi Fitness',
      'Uid,Sid,Key,Time,Value',
      '1700000001,a,steps,{unix},"{""steps"":64}"\n1700000001,b,weight,{unix},"{""bmi"":31,""weight"":{kg}}"',
    ],
    [
      'JSON among quoted cells',
      '"Key","Time","Value"',
      '"weight","{unix}","{""weight"":{kg},""bmi"":25.4}"',
    ],
    ['dates in JSON too', 'n,record', '{d},"{""date"":""{iso}"",""age"":52,""weightKg"":{kg}}"'],
    ['an id for each row', 'Id,Date,Weight,LogId', '{d},{iso},{kg},{d}000'],
    ['mornings and nights', 'Fecha;Peso;Momento', '{iso};{comma};mañana\n{iso};72,5;noche'],
    ['two scales', 'Fecha;Peso;Dónde', '{iso};{comma};Casa\n{iso};71;Gimnasio'],
    ['blood pressure beside the weight', 'Fecha;Alta;Baja;Pulso;Peso', '{iso};128;82;70;{comma}'],
    ['a UTC column', 'Date (UTC),Weight', '{eve} 23:30,{kg}'],
  ])('%s', (_, header, layout) => expectReadings(`${header}\n${rows(layout)}`));

  test.each([
    '04/{dd}/2026 7:30 a. m.',
    '{dd}/04/2026, 7:30',
    '2026/4/{d}',
    '202604{dd}',
    '202604{dd}T053000Z',
    'X {d}/4/2.026',
    '{d}-abr-26',
    'mar, {d} abr. 2026',
    'martes, {d} de Abril de 2026 a las 7:30',
    "{d} d'abril de 2026",
    '{d} avril 2026 7h30',
    'Tue Apr {dd} 2026 07:30:00 GMT+0200 (CEST)',
    'April {d}th, 2026',
    '{eve}T20:30:00-04:00',
    '{serial}',
    '{serial},3125',
    '{unix}',
    '{unix}000',
  ])('dates like %s', (layout) => expectReadings(`Fecha;Peso\n${rows(`${layout};{comma}`)}`));

  const spanish = `Día;Peso (kg);Observación\r\n${rows('{iso};{comma};añejo')}`;
  test.each([
    ['Windows-1252', Buffer.from(spanish, 'latin1')],
    ['UTF-16', Buffer.from(`\uFEFF${spanish}`, 'utf16le')],
    [
      'Windows-1252 titles',
      Buffer.from(`Día;Mes;Año;Peso\n${rows('{d};4;2026;{comma}')}`, 'latin1'),
    ],
    [
      'Windows-1252 titles that start with an accent',
      Buffer.from(`Fecha;Peso óptimo;Peso mañana\n${rows('{iso};70;{comma}')}`, 'latin1'),
    ],
    ['Windows-1252 cells', Buffer.from(rows('sábado {d}/4/2026;{comma}\u00a0kg'), 'latin1')],
    ['UTF-16, big end first', Buffer.from(`\uFEFF${spanish}`, 'utf16le').swap16()],
    ['old Mac line ends', Buffer.from(spanish.replace(/\r?\n/g, '\r'))],
  ])('%s', (_, bytes) => expectReadings(bytes));
});

test('never takes an ideal weight for the user’s in a Windows-1252 file', async () => {
  const text = `Fecha;Peso óptimo;Última\n${rows('{iso};70;{comma}')}`;
  const read = await openWeightFile(new Blob([Buffer.from(text, 'latin1')]));
  expect(read({ timeZone: 'Europe/Madrid', today: '2026-12-31', choices: {} })).toMatchObject({
    settings: expect.arrayContaining([
      expect.objectContaining({ doubt: '¿En qué columna está tu peso?' }),
    ]),
  });
});

test('shows the names in a Windows-1252 file as they were typed', async () => {
  const text = `Fecha;Nombre;Peso\n${rows('{iso};Begoña;{comma}\n{iso};José;80')}`;
  const { doubts } = await read(Buffer.from(text, 'latin1'));
  expect(doubts[0]!.options.map(({ value }) => value)).toEqual(['Begoña', 'José', 'all']);
});

test('reads full-width digits', () =>
  expectReadings(`Fecha;Peso\n${rows('{iso};{kg}').replace('71.2', '７１.２')}`));

test('leaves out a second table that uses the same columns for something else', () =>
  expectReadings(`Date,Weight\n${rows('{iso},{kg}')}\n\nDate,Active minutes\n2026-04-22,72`));

test('finds a few weights among years of steps', () => {
  const days = Array.from({ length: 2000 }, (_, ago) => {
    const date = addDays('2026-05-20', -ago);
    return `${date},64,${READINGS.find((reading) => reading.date === date)?.kg ?? ''}`;
  });
  return expectReadings(['Date,Active minutes,Weight (kg)', ...days].join('\n'));
});

test('an instant falls on the date of the user’s zone', async () => {
  const dateIn = async (timeZone: string) =>
    (await read('date,weight\n2026-07-05T22:30:00Z,70', { timeZone })).readings[0]!.date;
  expect(await dateIn('Europe/Madrid')).toBe('2026-07-06');
  expect(await dateIn('Atlantic/Canary')).toBe('2026-07-05');
});

describe('asks', () => {
  const family = rows('{iso},{kg},168\n{iso},88.5,181');
  test.each([
    ['unit', 'lb', `Date,Weight\n${rows('{iso},{lb}')}`],
    ['unit', 'lb', `Date,Weight (kg)\n${rows('{iso},{lb}')}`],
    ['unit', 'lb', `Objetivo: 65 kg\nDate,Weight\n${rows('{iso},{lb}')}`],
    ['date-order', 'ymd', `Fecha;Peso\n${rows('26/04/{dd};{kg}')}`],
    ['column', '3', `Fecha;Peso Luis;Peso Ana\n${rows('{iso};88;{kg}')}`],
    ['column', '2', `Fecha;Báscula\n${rows('{iso};{kg}')}`],
    ['column', '2', rows('{iso};{kg};84')],
    ['date-column', '2', `Fecha de subida;Fecha;Peso\n${rows('2026-05-01;{iso};{kg}')}`],
    ['person', 'Ana', `Usuario;Fecha;Peso\n${rows('Luis;{iso};72\nAna;{iso};{kg}')}`],
    ['person', 'ana', `Time,Family Members,Weight\n${rows('{iso},Eva,71\n{iso},Ana,{kg}')}`],
    ['person', '5001', `Id,Date,Weight\n${rows('5002,{iso},71\n5001,{iso},{kg}')}`],
    ['person', '2', `Nombre;ID usuario;Fecha;Peso\n${rows('Ana;1;{iso};71\nAna;2;{iso};{kg}')}`],
    ['person', 'Ana', `Kto;Fecha;Peso\n${rows('Eva;{iso};72,5\nAna;{iso};{kg}')}`],
    ['person', 'Ana', rows('Eva;{iso};72,5\nAna;{iso};{kg}')],
    ['person', 'Peso Ana', `Fecha;Tipo;Valor\n${rows('{iso};Peso Eva;71\n{iso};Peso Ana;{kg}')}`],
    [
      'person',
      'Ana',
      `Quién;Fecha;Peso\n${rows('Eva;{iso};71\nAna;{iso};{kg}').replace(/Ana(?=.*$)/, 'Ana.')}`,
    ],
    ['person', 'Altura 168', `time,weight,height\n${family}`],
    ['person', 'Serie 1', `time,weight,steps\n${family}`],
  ])('about the %s, and takes %s for an answer', async (topic, answer, text) => {
    expect((await read(text, { profileKg: 71 })).doubts.map((one) => one.topic)).toEqual([topic]);
    await expectReadings(text, { profileKg: 71, choices: { [topic]: answer } });
  });

  test('proposing pounds for 176.4 beside a profile of 80 kg, but not for 120 beside 118', async () => {
    const { doubts } = await read('Date,Weight\n2026-04-06,176.4', { profileKg: 80 });
    expect(doubts).toMatchObject([
      { value: 'lb', doubt: expect.stringContaining('libras (80 kg)') },
    ]);
    expect((await read('Date,Weight\n2026-04-06,120', { profileKg: 118 })).doubts).toEqual([]);
  });

  test('which is the month, unless it makes no difference', async () => {
    const { doubts } = await read('Fecha;Peso\n06/04/2026;71\n07/04/2026;70');
    expect(doubts).toMatchObject([
      {
        value: 'dmy',
        doubt: '¿La fecha 06/04/2026 es el 6 de abril de 2026 o el 4 de junio de 2026?',
      },
    ]);
    expect((await read('Fecha;Peso\n04/04/2026;71')).doubts).toEqual([]);
    expect((await read('Fecha;Peso\n13/04/2026;71\n04/14/2026;71')).doubts).toHaveLength(1);
  });
});

test('lists each row that it skips, with the reason', async () => {
  const { readings, skipped } = await read(
    'Fecha;Peso (kg)\n21/04/2026 20:00;71\n21/04/2026 8:00;70,4\n\n31/04/2026;70\nayer;70\n22/04/2026;gripe\n23/04/2026;704\n24/04/2026;70-71\n21/04/2027;70\n01/01/1970;70',
  );
  expect(readings).toEqual([READINGS[2]]);
  expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '2 Ese día ya tiene un pesaje: guardamos el primero.',
    '5 La fecha «31/04/2026» no existe.',
    '6 No entendemos la fecha «ayer».',
    '7 No entendemos el peso «gripe».',
    '8 704 kg no está entre 30 y 300 kg.',
    '9 No entendemos el peso «70-71».',
    '10 El 21 de abril de 2027 aún no ha llegado.',
    '11 La fecha es anterior a 1980.',
  ]);
});

test('blank rows and days with no weight are not listed as skipped', async () => {
  const text = `Fecha;Peso\n\n;\n,,\n${rows('{iso};{kg}')}\n2026-04-22;\n2026-04-23;--\n ; \n`;
  expect(await read(text)).toMatchObject({ readings: READINGS, skipped: [] });
});

test('asks who, with one row of each person', async () => {
  const { doubts } = await read('Fecha;Paciente;Peso\n2026-04-06;P1;66\n2026-04-07;P2;66,2');
  expect(doubts).toMatchObject([{ topic: 'person' }]);
});

test('offers no other measurement as the weight', async () => {
  const { doubts } = await read(`Fecha;Edad;Glucosa;Ana;Luis\n${rows('{iso};52;91;{kg};88')}`);
  expect(doubts[0]!.options.map(({ label }) => label)).toEqual(['Ana', 'Luis']);
});

test.each([
  ['Fecha;Alta;Baja;Báscula', '{iso};128;82;{kg}', ['Báscula']],
  ['Fecha;Máx;Mín', '{iso};72;{kg}', ['Máx', 'Mín']],
  ['Fecha;Luis;Ana;Eva', '{iso};110;70;55', ['Luis', 'Ana', 'Eva']],
  ['', '{iso};110;70;55', ['Columna 2 (110)', 'Columna 3 (70)', 'Columna 4 (55)']],
])('takes no weight for blood pressure under «%s»', async (header, layout, labels) => {
  const { doubts } = await read(`${header}\n${rows(layout)}`);
  expect(doubts[0]!.options.map(({ label }) => label)).toEqual(labels);
});

test('does not guess where unquoted decimal commas cut a row', async () => {
  for (const text of ['Fecha,Cintura,Peso\n2026-04-06,90,50,71,2', '2026-04-06,71,25']) {
    expect((await read(text)).readings).toEqual([]);
  }
});

test.each([
  ['10 MB', new Uint8Array(10 * 2 ** 20 + 1)],
  ['50.000 filas', `Fecha;Peso\n${'2026-04-06;71\n'.repeat(50_001)}`],
  ['sus filas son de «Glucosa»', 'Fecha;Medida;Valor\n2026-04-06;Glucosa;91'],
  ['columna con pesos', 'Fecha;Glucosa;Edad;Masa magra (kg)\n2026-04-06;91;52;48'],
  ['tensión arterial', 'Fecha;Alta;Baja;Pulso\n2026-04-06;128;82;70'],
  ['tensión arterial', 'Fecha;Mín.;Máx.\n2026-04-06;82;128'],
  ['tensión arterial', 'Fecha;Alta;Baja;Latidos\n2026-04-06;12,8;8,2;70'],
  ['tensión arterial', 'Date,SYS,DIA,PUL\n2026-04-06,128,82,70'],
  [
    'tensión arterial',
    'Fecha;TAS mañana;TAD mañana;FC;TAS noche;TAD noche\n2026-04-06;128;82;70;120;79',
  ],
  ['tensión arterial', 'Fecha;Sistólica (mmHg);Diastólica (mmHg)\n2026-04-06;128;82'],
  ['tensión arterial', 'Fecha;TA;Pulso\n2026-04-06;128/82;70'],
  ['tensión arterial', '2026-04-06;128;82;70\n2026-04-07;121;80;66\n2026-04-08;133;85;72'],
  ['columna con pesos', 'Fecha;Siesta\n2026-04-06;7'],
  ['columna con pesos', 'DT,"21/04/2026",AG,52,Hm,168.0'],
  ['columna con pesos', 'Date,Value\n2026-04-06,"{""bpm"":64}"'],
  ['entrenamiento', 'Date,Exercise,Weight,Reps\n2026-04-06,Squat,80,5'],
  ['ninguna fila', 'Fecha;Peso\n'],
  ['columna de fechas', 'Semana;Peso\n1;71.2'],
  ['no llevan año, como «6 de abril»', 'Fecha;Peso\n6 de abril;71'],
  ['no llevan año, como «06-abr»', 'Fecha;Peso\n06-abr;81,45\n07-abr;81,35'],
  ['no llevan año, como «mar 07/04»', 'Fecha;Peso\nmar 07/04;70,9'],
  ['columna de fechas', '6 abril 81,45\n7 abril 81,35'],
  ['en una fila', 'Fecha;06/04/2026;07/04/2026;21/04/2026\nPeso;71,2;70,9;70,4'],
  ['XML', '<?xml version="1.0"?>\n<Workbook/>'],
  [
    'fila 2 abre unas comillas',
    `Fecha;Peso;Nota\n2026-04-01;71;"sin cerrar\n${rows('{iso};{kg};')}`,
  ],
  ['no es un CSV', Uint8Array.from({ length: 256 }, (_, index) => index + 1)],
  ['.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
])('refuses, naming the cause: %s', async (cause, content) => {
  expect(await open(content)).toEqual({
    status: 'refused',
    reason: expect.stringContaining(cause),
  });
});

test('an export holds only dates and numbers, reads back the same, and then adds nothing', async () => {
  const kept = [{ date: '2016-02-29', kg: 104.25, waistCm: 101.5 }, ...READINGS];
  const csv = readingsAsCsv(kept);
  expect(csv.split('\r\n').slice(1).join('')).toMatch(/^[\d;,-]+$/);
  const { readings, doubts } = await read(csv);
  expect({ readings, doubts }).toEqual({ readings: kept, doubts: [] });
  expect(newReadings(readings, kept)).toEqual([]);
  expect(newReadings(readings, READINGS)).toEqual([kept[0]]);
});

test('malformed input is refused or gives sound readings, and never throws', async () => {
  const scraps = fc.constantFrom(
    ...[
      ';',
      ',',
      '\t',
      '\n',
      '\r\n',
      '"',
      ' ',
      '-',
      '/',
      ':',
      '.',
      'T',
      'Z',
      '+14:00',
      '\0',
      'sep=',
    ],
    ...[
      'Fecha',
      'Peso',
      'kg',
      'st',
      'mar',
      '2026-04-06',
      '31/12/9999',
      '7:30',
      '71,2',
      '9e999',
      '0',
    ],
  );
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(4), scraps), { maxLength: 6 });
  const damaged = edits.map((list) =>
    list.reduce(
      (text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut),
      `Fecha;Peso;Nombre\n${rows('{iso}T07:30:00Z;{comma};Ana')}`,
    ),
  );
  const soup = fc.array(scraps, { maxLength: 60, size: 'max' }).map((list) => list.join(''));
  const zipLike = fc.uint8Array().map((bytes) => Uint8Array.of(0x50, 0x4b, 3, 4, ...bytes));
  const property = fc.asyncProperty(
    fc.oneof(damaged, soup, fc.uint8Array(), zipLike),
    async (content) => {
      const file = await open(content);
      if (file.status === 'refused') {
        expect(file.reason).toMatch(/\.$/);
        return;
      }
      const dates = file.readings.map(({ date }) => date);
      expect(dates).toEqual([...new Set(dates)].sort());
      for (const { date, kg } of file.readings) {
        expect(date >= '1979-12-31' && date <= CONTEXT.today && kg >= 30 && kg <= 300).toBe(true);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 1500 });
});

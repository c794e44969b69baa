import { describe, expect, it } from 'vitest';
import { catalogue } from '../../generated/catalogue.ts';
import { loggables } from '../../generated/loggables.ts';
import { ALIASES, TINNED } from './aliases.ts';
import { lexiconOf, readRecipe, readRecipeFile, readTypedLine } from './index.ts';

const lexicon = lexiconOf(catalogue.foods, loggables);
const read = (text) => readRecipe(text, lexicon);
const briefly = (ingredients) =>
  ingredients.map(({ foodId, grams }) => `${foodId} ${grams}`).join(', ');

it('names only foods that exist', () => {
  const ids = [...Object.keys(ALIASES), ...Object.entries(TINNED).flat()];
  expect(ids.filter((id) => !lexicon.foods.has(id))).toEqual([]);
});

describe('a line', () => {
  it.each([
    ['2 dientes de ajo', 'ajo 10'],
    ['½ kg de patatas peladas', 'patata 500'],
    ['Kilo y medio de mejillones', 'mejillon 375'],
    ['un vaso de arroz', 'arroz 168'],
    ['300 g de arroz cocido', 'arroz 120'],
    ['2-3 ZANAHORIAS', 'zanahoria 200'],
    ['Leche: 0,5 l', 'leche-entera 500'],
    ['1.000 g de arvejas', 'guisante 1000'],
    ['1 bote de garbanzos (570 g)', 'garbanzo-cocido 399'],
    ['1 pimiento rojo y 1 verde', 'pimiento-rojo 200, pimiento-verde 90'],
    ['1 cebolla, pelada y picada', 'cebolla 150'],
    ['Sal y pimienta al gusto', 'sal 4, pimienta 1'],
    ['200 ml de leche de almendras', 'bebida-almendra 200'],
    ['2 vasos de agua', ''],
  ])('«%s» is %s', (line, expected) => {
    expect(briefly(readTypedLine(line, lexicon))).toBe(expected);
  });

  it.each([
    ['100 g de queso', 'null null'],
    ['400 g de garbanzos', 'null null'],
    ['100 g de harina (sin gluten)', 'null null'],
    ['50 g de pan, mojado en leche', 'null null'],
    ['1 kg de costillas adobadas', 'null null'],
    ['Harina para rebozar', 'harina-trigo null'],
    ['500 ml de aceite para freír', 'aceite-oliva null'],
    ['200 g de zanahoria y puerro', 'zanahoria null, puerro null'],
  ])('«%s» is asked about', (line, expected) => {
    expect(briefly(readTypedLine(line, lexicon))).toBe(expected);
  });
});

describe('a recipe', () => {
  const TORTILLA = { title: 'Tortilla', servings: 2, steps: ['Fríe la patata.', 'Cuájala.'] };
  const JSON_LD = JSON.stringify({
    '@graph': [
      { '@type': 'WebPage', name: 'Blog' },
      {
        '@type': ['Recipe'],
        name: 'Tortilla',
        recipeYield: ['2', '2 raciones'],
        recipeIngredient: ['4 huevos', '&frac12; cebolla'],
        recipeInstructions: [
          {
            '@type': 'HowToSection',
            name: 'Todo',
            itemListElement: [{ text: '<p>Fr&iacute;e la patata.</p>' }, 'Cuájala.'],
          },
        ],
      },
    ],
  });

  it.each([
    [
      'with headings',
      '# Tortilla\r\nIngredientes (para dos):\r\nPara la base:\r\n• 4 huevos\r\n• ½ cebolla\r\nPasos\r\n1. Fríe la patata.\r\n2. Cuájala.',
    ],
    ['with none', 'Tortilla\n2 raciones\n4 huevos\nmedia cebolla\nFríe la patata.\nCuájala.'],
    ['as JSON', JSON_LD],
    [
      'as a page',
      `<!doctype html><script type="application/ld+json">{</script><script type="application/ld+json">${JSON_LD}</script>`,
    ],
    [
      'as microdata',
      '<div itemscope itemtype="https://schema.org/Recipe"><h1 itemprop="name">Tortilla</h1><meta itemprop="recipeYield" content="2"><li itemprop="recipeIngredient">4 <b>huevos</b></li><li itemprop="recipeIngredient">½ cebolla</li><ol itemprop="recipeInstructions"><li>Fríe la patata.<li>Cuájala.</ol></div>',
    ],
    [
      'as a plain page',
      '<html><nav>Inicio</nav><h1>Tortilla</h1><h2>Ingredientes para 2</h2><ul><li>4 huevos<li>½ cebolla</ul><h2>Pasos</h2><p>Fríe la patata.<p>Cuájala.',
    ],
  ])('is the same %s', (_, text) => {
    const recipe = read(text);
    expect(recipe).toMatchObject(TORTILLA);
    expect(briefly(recipe.ingredients)).toBe('huevo 220, cebolla 75');
  });

  it('points out an allergen that only its steps name', () => {
    expect(
      read('Pollo\nIngredientes\n2 pechugas\nPasos\nDora el pollo y añade unas almendras.')
        .unlisted,
    ).toEqual(['almendra']);
  });

  it.each([
    ['50 g de pasas o nueces', 'Añade las nueces.', ['nuez']],
    ['1 pizca de nuez moscada', 'Decora con una nuez.', ['nuez']],
    ['1 pizca de nuez moscada', 'Ralla la nuez moscada.', []],
    ['200 ml de leche de coco', 'Vierte la leche.', []],
  ])('with «%s» and «%s» asks about %j', (line, step, unlisted) => {
    expect(read(`Plato\nIngredientes\n${line}\nPasos\n${step}`).unlisted).toEqual(unlisted);
  });

  it.each([
    ['https://example.com/receta', 'No abrimos direcciones'],
    ['', 'No encontramos los ingredientes'],
    ['{"@type":', 'incompleto'],
    ['{"@type":"Article"}', 'ninguna receta'],
    [`Ingredientes\n${'1 huevo\n'.repeat(41)}`, '40 ingredientes'],
    ['a'.repeat(30_001), '30.000 caracteres'],
  ])('is refused with its reason (%#)', (text, reason) => {
    expect(read(text).reason).toContain(reason);
  });

  it.each([
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('is read from a file in %s as if pasted', async (_, bytesOf) => {
    const text = 'Piña con jamón\nIngredientes\n½ piña\n50 g de jamón serrano';
    expect(await readRecipeFile(new Blob([bytesOf(text)]), lexicon)).toEqual(read(text));
    expect(read(text)).toMatchObject({ title: 'Piña con jamón' });
  });

  it('is refused by its size before it is read', async () => {
    expect((await readRecipeFile({ size: 5_000_001 }, lexicon)).reason).toContain('5 MB');
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { colours, PRODUCT_NAME } from '@mesura/shared/brand';
import type { Manifest } from 'vite';
import { VitePWA, type ManifestOptions, type ResolvedVitePWAOptions } from 'vite-plugin-pwa';
import { BUILD_TARGET } from '../../tools/build/baseline.ts';
import { exportOnlyFiles } from './offline-files.ts';

const manifest: Partial<ManifestOptions> = {
  id: '/planificador',
  name: PRODUCT_NAME,
  short_name: PRODUCT_NAME,
  description: 'Tu menú de la semana, sus recetas y la lista de la compra.',
  lang: 'es-ES',
  start_url: '/planificador',
  scope: '/',
  display: 'standalone',
  background_color: colours.light.paper,
  theme_color: colours.light.paper,
  // The plate sits inside the safe zone of a mask, so one drawing serves both purposes.
  icons: [192, 512].flatMap((size) =>
    ['any', 'maskable'].map((purpose) => {
      return { src: `/app-icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose };
    }),
  ),
  shortcuts: [
    { name: 'Hoy', url: '/planificador/hoy' },
    { name: 'Lista de la compra', url: '/planificador/compra' },
  ],
};

/** A megabyte, which is kept once someone has scanned. */
const BARCODE_READER = ['app/barcode.worker-*', 'app/*.wasm'];
/** Nearly as much, which is kept once someone has imported a file of text. */
const ENCODING_DETECTOR = 'app/jschardet*';

function chooseOfflineFiles({ outDir, injectManifest }: ResolvedVitePWAOptions): void {
  const chunks = readFileSync(join(outDir, '.vite/manifest.json'), 'utf8');
  injectManifest.globPatterns = ['index.html', 'app/*'];
  injectManifest.globIgnores = [
    ...exportOnlyFiles(JSON.parse(chunks) as Manifest),
    ...BARCODE_READER,
    ENCODING_DETECTOR,
  ];
  injectManifest.modifyURLPrefix = { 'index.html': 'planificador' };
  // The engine's worker holds the catalogue, and the app is no use offline without it.
  injectManifest.maximumFileSizeToCacheInBytes = Number.MAX_SAFE_INTEGER;
  // The plugin would add the web manifest, which the worker never serves.
  injectManifest.additionalManifestEntries = [];
}

/** Makes the planner installable: its manifest and its service worker. */
export const pwa = VitePWA({
  manifest,
  strategies: 'injectManifest',
  srcDir: 'pwa/worker',
  filename: 'service-worker.ts',
  injectManifest: { target: BUILD_TARGET, rollupFormat: 'iife' },
  integration: { beforeBuildServiceWorker: chooseOfflineFiles },
  // services/offline.ts registers it, once a planner screen is open.
  injectRegister: false,
});

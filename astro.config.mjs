import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { course } from './src/integration/index.ts';
import { basePath, siteUrl } from './src/integration/settings.ts';
import { codeThemes } from './src/site/course/code-themes.ts';

export default defineConfig({
  ...(siteUrl && { site: new URL(siteUrl).origin }),
  base: basePath,
  publicDir: 'src/public',
  trailingSlash: 'always',
  integrations: [mdx(), preact(), course()],
  markdown: { shikiConfig: codeThemes },
  // A linked stylesheet would cost a round trip before the first paint.
  build: { inlineStylesheets: 'always', assets: 'assets' },
  devToolbar: { enabled: false },
  vite: {
    build: { modulePreload: { polyfill: false } },
    // Found late, each of these would make the dev server reload the page under its author.
    optimizeDeps: {
      include: ['zod/mini', 'jsonc-parser', '@exodus/bytes/encoding-browser.js', '@cfworker/json-schema'],
    },
  },
});

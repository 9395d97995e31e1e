// The files of lib/: the package's modules, their types, the widgets' styles and the command.
import type { OutputChunk } from 'rolldown';
import { widgets } from '../../../components/widgets/list.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { bundleChunks } from '../bundle.ts';
import type { Files } from '../site.ts';
import { widgetStyles } from '../styles.ts';
import { declarationsOf } from './declarations.ts';
import { viewFileOf } from './frame-script.ts';

const MODULES = {
  runtime: 'src/core/index.ts',
  transcript: 'src/core/transcript/index.ts',
  widgets: 'components/widgets/index.ts',
};
const names = widgets.map(({ name }) => name);

/** "controller-lab" is exported as ControllerLab. */
function componentName(name: string): string {
  return name.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase());
}

const byName = (chunks: readonly OutputChunk[]): Record<string, string> =>
  Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));

async function modules(): Promise<Files> {
  // A module for each widget lets a user's bundler drop the ones that they do not import.
  const entries = {
    ...MODULES,
    ...Object.fromEntries(widgets.map((widget) => [`widgets/${widget.name}`, viewFileOf(widget)])),
  };
  const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const files = byName(
    await bundleChunks(entries, {
      external: (id) => installed.includes(id.split('/')[0] ?? ''),
      isLibrary: true,
      output: { chunkFileNames: 'shared/[name]-[hash].js' },
    }),
  );
  const exported = names.map(
    (name) => `export { default as ${componentName(name)} } from './widgets/${name}.js';\n`,
  );
  return { ...files, 'widgets.js': files['widgets.js'] + exported.join('') };
}

function types(): Files {
  const files = declarationsOf(Object.values(MODULES), 'types');
  const type = "import('preact').FunctionComponent<import('../host/define-widget.js').WidgetProps>";
  const declared = widgets.map(
    ({ name, instruction }) =>
      `/** ${instruction} */\nexport declare const ${componentName(name)}: ${type};\n`,
  );
  const index = 'types/components/widgets/index.d.ts';
  return { ...files, [index]: files[index] + declared.join(''), 'types/styles.d.ts': 'export {};\n' };
}

/** `eval` and `mcp` are chunks that load when they are asked for. */
async function command(): Promise<Files> {
  const bundling = { platform: 'node', isLibrary: true } as const;
  const isSdk = (id: string): boolean => /(^|[\\/])sdk\.ts$/.test(id);
  const own = await bundleChunks(
    { cli: 'src/cli/bin.ts' },
    {
      ...bundling,
      external: isSdk,
      output: { chunkFileNames: 'cli-[name].js', paths: (id) => (isSdk(id) ? './cli-sdk.js' : id) },
    },
  );
  const sdk = await bundleChunks(
    { 'cli-sdk': 'src/cli/model/sdk.ts' },
    { ...bundling, output: { codeSplitting: false } },
  );
  return byName([...own, ...sdk]);
}

export async function packageFiles(): Promise<Files> {
  return { ...(await modules()), ...types(), ...(await command()), 'widgets.css': widgetStyles(names) };
}

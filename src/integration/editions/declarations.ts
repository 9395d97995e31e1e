// Type declarations for the package's entry points, and for only those modules that their types reach.
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

export function declarationsOf(entries: readonly string[], folder: string): Record<string, string> {
  const files: Record<string, string> = {};
  const program = ts.createProgram(entries, {
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run typecheck` does the checking. Repeating it would slow every build.
    noCheck: true,
    strict: true,
    exactOptionalPropertyTypes: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    jsx: ts.JsxEmit.ReactJSX,
    jsxImportSource: 'preact',
    types: [],
  });
  // A Set's loop also visits what is added on the way.
  const reached = new Set(entries.map((entry) => resolve(entry)));
  for (const source of reached) {
    const write = (_name: string, text: string): void => {
      const file = join(folder, relative('.', source).replace(/\.tsx?$/, '.d.ts'));
      for (const { fileName } of ts.preProcessFile(text).importedFiles)
        if (fileName.startsWith('.')) reached.add(resolve(dirname(source), fileName));
      // Imports keep their `.ts`, which TypeScript resolves to the declaration beside it.
      files[file.replaceAll(sep, '/')] = text;
    };
    const { emitSkipped, diagnostics } = program.emit(program.getSourceFile(source), write);
    if (emitSkipped) {
      const causes = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
      throw new Error(`${source} has no type declarations. ${causes.join('\n')}`);
    }
  }
  return files;
}

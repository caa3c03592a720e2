import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import ts from 'typescript';

/** Writes the declarations of a CommonJS bundle, and the ES module that names its exports. */
export function writeLibraryEntry(source: string, bundle: string): void {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(source, 'utf8'), {
    fileName: source,
    reportDiagnostics: true,
  });
  if (diagnostics.length > 0 || /from '\./.test(outputText))
    throw new Error(`The types of ${source} must stand on their own.`);
  const names = [...outputText.matchAll(/^export declare (?:function|const) (\w+)/gm)].map(([, name]) => name);
  const exportsDefault = outputText.includes('export default') ? 'export default bundle;\n' : '';
  writeFileSync(`${bundle}.d.ts`, outputText);
  writeFileSync(`${bundle}.d.mts`, outputText);
  writeFileSync(
    `${bundle}.mjs`,
    `import bundle from './${basename(bundle)}.js';\nexport const { ${names.join(', ')} } = bundle;\n${exportsDefault}`,
  );
}

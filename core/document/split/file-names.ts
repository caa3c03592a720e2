export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';

/** Whether a list of language ids and file extensions names a file. VS Code calls a `.csv` file plain text. */
export const isNamedIn = (names: readonly unknown[], languageId: string, path: string): boolean =>
  names.includes(languageId) || names.includes(extensionOf(path));

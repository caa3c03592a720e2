import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generate/files';

void generatedFiles().then((files) => files.forEach((text, path) => writeFileSync(path, text)));

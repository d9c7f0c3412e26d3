import { packageExtension } from './vsix';

void packageExtension();

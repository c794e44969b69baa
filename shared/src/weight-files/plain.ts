import { fold } from '../text/index.ts';

/** A cell as it is compared. */
export const plain = (cell: string): string => fold(cell.normalize('NFKC'));

import type { Point } from '../../vocabulary/term';
import type { Slot } from '../slot';
import type { Suggestion } from '../suggestion';

/** Says what may be written in a string that stands for one subject. */
export type Provider = (point: Point, slot: Slot) => Suggestion[];

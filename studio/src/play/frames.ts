/** What Python says of a game, and of each frame. */

export type Point = [number, number];

export interface Game {
  title: string;
  look: { name: string; uniforms: { haze: [number, number, number] } };
  has3d: boolean;
  hasStairs: boolean;
  hasFixedFog: boolean;
}

/** Parts that have not changed are left out. */
export interface Plan {
  box: number[];
  tokens: { letter: string; at: Point; radius: number; isBeyond: boolean }[];
  /** The arrow keys for the passages round the player, where they are not plain. */
  keyCaps: { at: Point; side: number; arrow: number[][] }[];
  floors?: string;
  walls?: string;
  marks?: string;
}

export interface Sight {
  uniforms: object;
  rows: Partial<Record<"stone" | "pictures" | "marks", Float32Array>>;
  marks: object;
  props: [string, number[]][];
  heading: number;
  rooms: number;
}

export interface Finish {
  heading: string;
  lines: string[];
  stars?: number;
  next?: number;
  share?: string;
  document?: string;
  isShown: boolean;
}

export interface Frame {
  moves: number;
  clock: string;
  remark: string;
  floor: string;
  keys: { name: string; sign: string; color: string }[];
  isSolving: boolean;
  hasFog: boolean;
  isMoving: boolean;
  bookmark?: object;
  finish?: Finish;
  plan: Plan;
  sight?: Sight;
}

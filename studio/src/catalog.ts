/** What the build wrote into the page: the forms, the presets, and a first maze. */

export type Values = Record<string, string>;

/** Giving a field one of the values in `when` empties another, if that has one of `values`. */
interface Clearing {
  field: string;
  when: string[];
  values: string[];
}

export interface Field {
  label: string;
  help: string;
  control: string;
  choices: string[];
  span: [number, number] | null;
  step: number;
  usual: string;
  hint: string;
  clears: Clearing[];
  needs: Values;
}

export interface Made {
  svg: string;
  facts: string[];
  command: string;
  implied: Values;
  idle: string[];
}

export type FormName = "make" | "solve" | "book" | "learn";

interface Preset {
  name: string;
  values: Values;
}

interface Catalog {
  version: string;
  forms: Record<FormName, Record<string, Field>>;
  presets: [Preset, ...Preset[]];
  arrival: Made;
  limits: { fileBytes: number; picturePixels: number; figureSide: number };
}

export const catalog: Catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "");

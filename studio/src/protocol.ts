/** What passes between the page and the worker. */

export type Content = Uint8Array | ImageBitmap;
export type Files = Record<string, Content>;

export interface Question {
  request: string;
  files: Files;
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface Reply {
  result?: unknown;
  refusal?: string;
  fields?: string[];
}

export type Message =
  | { kind: "ready" | "fetching" | "working" }
  | { kind: "progress"; progress: Progress }
  | { kind: "reply"; reply: Reply }
  | { kind: "crash" | "unfetched"; cause: string };

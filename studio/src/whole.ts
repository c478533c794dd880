/** Fetching the site's own files, which may arrive cut short, or not at all. */

export class Unfetched extends Error {}

/** `load` must throw on a damaged file. A cache may hold one, so the second try goes round it. */
export async function loadWhole<T>(url: string, load: (url: string) => Promise<T>) {
  try {
    return await load(url).catch(() => load(`${url}?${Date.now()}`));
  } catch (error) {
    throw new Unfetched(`${url} did not arrive whole: ${error}`);
  }
}

export function checkStatus(response: Response) {
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/** A file that the build has gzipped, since not every host would. */
export const fetchGzipped = (url: string) =>
  loadWhole(url, async (own) => {
    const { body } = checkStatus(await fetch(own));
    const bytes = await new Response(
      body?.pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
    if (!bytes.byteLength) throw new Error("it is empty");
    return bytes;
  });

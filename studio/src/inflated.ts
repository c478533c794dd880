import { fetchPatiently } from "./stalls";
import { fetchGzipped } from "./whole";

/** A gzipped file, for the page. */
export async function inflated(url: string): Promise<Response> {
  return new Response(await fetchPatiently(() => fetchGzipped(url)));
}

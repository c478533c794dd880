import { waitForRetry } from "./stalls";
import { fetchGzipped } from "./whole";

/** A gzipped file for the page. While it cannot be had, the visitor is told so. */
export async function inflated(url: string): Promise<Response> {
  for (;;) {
    try {
      return new Response(await fetchGzipped(url));
    } catch {
      await waitForRetry("file");
    }
  }
}

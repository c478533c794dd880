/** A file that the build has gzipped, since not every host would. */
export async function inflated(url: URL | string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} could not be fetched`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

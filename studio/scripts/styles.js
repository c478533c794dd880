// Rewrites the named style sheet for the oldest browsers that the studio supports.
import { readFileSync, writeFileSync } from "node:fs";
import { browserslistToTargets, transform } from "lightningcss";

const [filename, ...browsers] = process.argv.slice(2);
const { code } = transform({
  filename,
  code: readFileSync(filename),
  minify: true,
  drafts: { customMedia: true },
  targets: browserslistToTargets(browsers),
});
writeFileSync(filename, code);

// Rewrites the named style sheet for the oldest browsers that the studio supports.
import { readFileSync, writeFileSync } from "node:fs";
import { browserslistToTargets, transform } from "lightningcss";

const [filename, oldest] = process.argv.slice(2);
const browsers = Object.entries(JSON.parse(oldest)).map(
  ([name, version]) => `${name === "iOS" ? "ios_saf" : name.toLowerCase()} ${version}`,
);
const { code } = transform({
  filename,
  code: readFileSync(filename),
  minify: true,
  drafts: { customMedia: true },
  targets: browserslistToTargets(browsers),
});
writeFileSync(filename, code);

// Prints what the oldest supported browsers lack, by MDN's data, and which of it the site uses.
// Arguments: those browsers as JSON, the site's folder, and its files of WebAssembly.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import loadWabt from "wabt";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const [oldest, site, ...modules] = process.argv.slice(2);
const browsers = Object.entries(JSON.parse(oldest));

/** Whether all of them have a feature, under the prefix that the build adds if need be. */
function isSupported({ __compat }, mayBePrefixed = false) {
  return browsers.every(([name, version]) => {
    const isBy = (release) => release && Number.parseFloat(release.replace("≤", "")) <= version;
    return [__compat.support[name === "iOS" ? "safari_ios" : name.toLowerCase()]]
      .flat()
      .filter((each) => each && !each.flags && (mayBePrefixed || !each.prefix))
      .some((each) => isBy(each.version_added) && !isBy(each.version_removed));
  });
}

const listFeatures = (group) => Object.entries(group).filter(([, own]) => own.__compat);

/** Each class, and each of its members, as [path, whether it is supported]. */
const apis = [data.api, data.javascript.builtins]
  .flatMap(listFeatures)
  .flatMap(([name, own]) => [
    [name, isSupported(own)],
    ...listFeatures(own).map(([member, feature]) => [
      `${name}.${member.replace(/_static$/, "")}`,
      isSupported(feature),
    ]),
  ]);
const lacking = apis.filter(([, has]) => !has).map(([path]) => path);

/** Minified code has no types, so a method counts only if nothing else has its name. */
function findInScript(code) {
  const known = new Set(apis.filter(([, has]) => has).map(([path]) => path.split(".").at(-1)));
  const classes = new Set(apis.filter(([, has]) => has).map(([path]) => path));
  const names = new Set(code.match(/(?<=new )[A-Z]\w{3,}|\b[A-Z]\w{2,}\.\w+|\bnavigator\.\w+/g));
  const calls = new Set(code.match(/(?<=\.)[a-z]\w{3,}(?=\()/g));
  const isOwn = (name) => new RegExp(`(?<![.\\w])${name}[:(]`).test(code);
  return lacking.filter((path) => {
    const [owner, member] = path.split(".");
    if (names.has(path.replace(/^Navigator\./, "navigator."))) return true;
    return classes.has(owner) && calls.has(member) && !known.has(member) && !isOwn(member);
  });
}

function findInStyles(code) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const functions = [types, types.color, types.image].flatMap(listFeatures);
  const values = listFeatures(properties).flatMap(([name, own]) =>
    listFeatures(own).map(([value, feature]) => [`${name}:${value}`, feature]),
  );
  const patterns = [
    ...listFeatures(properties).map(([name, own]) => [`(?<=[{;])${name}(?=:)`, own]),
    ...values.map(([text, own]) => [`(?<=[{;])${text}(?=[;}])`, own]),
    ...listFeatures(selectors).map(([name, own]) => [`:${name}(?![\\w-])(?=[^;}]*\\{)`, own]),
    ...listFeatures(rules).map(([name, own]) => [`@${name}\\b`, own]),
    ...functions.map(([name, own]) => [`(?<![\\w-])${name}\\(`, own]),
    ["&", selectors.nesting],
  ];
  return patterns
    .filter(([, feature]) => !isSupported(feature, true))
    .flatMap(([pattern]) => code.match(new RegExp(pattern))?.[0] ?? []);
}

const wabt = await loadWabt();
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exception-handling",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  multi_value: "multi-value",
  reference_types: "reference-types",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

function findInModule(bytes) {
  const features = { mutable_globals: true };
  for (const [flag, name] of Object.entries(WASM_FEATURES)) {
    features[flag] = isSupported(data.webassembly[name]);
  }
  try {
    const module = wabt.readWasm(new Uint8Array(bytes), features);
    module.validate(features);
    // One flag admits both the first kind of exceptions and the later one.
    const hasExceptions = /__c(pp_exception|_longjmp)/.test(bytes.toString("latin1"));
    const later = hasExceptions && module.toText({}).match(/\btry_table\b/);
    module.destroy();
    return later ? [later[0]] : [];
  } catch (error) {
    return [error.message.slice(0, 200)];
  }
}

const FINDERS = { js: findInScript, css: findInStyles };
const used = modules.flatMap((path) =>
  findInModule(readFileSync(path)).map((fault) => `${path}: ${fault}`),
);
for (const [extension, find] of Object.entries(FINDERS)) {
  const names = readdirSync(site).filter((name) => name.endsWith(`.${extension}`));
  used.push(...find(names.map((name) => readFileSync(join(site, name), "utf8")).join("\n")));
}
console.log(JSON.stringify({ lacking, used: [...new Set(used)].sort() }));

// What the browserslist lacks and eslint-plugin-compat does not see: static methods such as
// `AbortSignal.timeout`, methods of objects whose type it cannot tell, and some syntax.

import { createRequire } from "node:module";

import browserslist from "browserslist";

/** MDN's tables. Node 18 warns when JSON is imported. */
export const FEATURES = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest version of each browser that we serve, under MDN's name for it. */
export const OLDEST = {};
for (const [name, version] of browserslist().map((browser) => browser.split(" "))) {
  const browser = name === "ios_saf" ? "safari_ios" : name;
  OLDEST[browser] = Math.min(OLDEST[browser] ?? Infinity, parseFloat(version));
}

/** Methods of ours that share a name with a new one of the browser's. */
const OWN_METHODS = ["move", "with"];

const SYNTAX = {
  StaticBlock: FEATURES.javascript.classes.static.initialization_blocks,
  "Literal[regex.flags=/v/]": FEATURES.javascript.builtins.RegExp.unicodeSets,
  "Literal[regex.pattern=/[(][?][ims-]+:/]": FEATURES.javascript.regular_expressions.modifier,
};

/** The first version of the browser that has the feature under its own name, with no flag to set. */
export function firstVersion({ __compat }, browser) {
  const versions = [__compat.support[browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => parseFloat(String(version_added).replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

const lacking = (feature) =>
  Object.keys(OLDEST).filter((browser) => firstVersion(feature, browser) > OLDEST[browser]);

function complaint(feature) {
  const browsers = lacking(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
  return `It is missing in ${browsers.join(", ")}.`;
}

const MEMBERS = Object.entries({ ...FEATURES.api, ...FEATURES.javascript.builtins }).flatMap(
  ([owner, features]) =>
    Object.entries(features)
      .filter(([name, feature]) => feature.__compat && /^[a-z][A-Za-z\d]*(_static)?$/.test(name))
      .map(([name, feature]) => ({
        owner,
        name: name.replace("_static", ""),
        feature,
        isStatic: name.endsWith("_static") || Object.hasOwn(globalThis[owner] ?? {}, name),
        isServed: lacking(feature).length === 0,
        // The names in an experiment or a rare interface are too often those of our own methods.
        isCommon:
          !feature.__compat.status?.experimental &&
          (owner in FEATURES.javascript.builtins || lacking(features).length === 0),
      })),
);

function staticMembers() {
  return MEMBERS.filter(({ isStatic, isServed }) => isStatic && !isServed).map(
    ({ owner, name, feature }) => ({
      object: owner,
      property: name,
      message: complaint(feature),
    }),
  );
}

/** A method is known only by its name. Calling it with `?.` allows for its absence. */
function methods() {
  const served = new Set([
    ...OWN_METHODS,
    ...MEMBERS.filter(({ isServed }) => isServed).map(({ name }) => name),
  ]);
  const names = {};
  for (const { name, feature, isStatic, isCommon } of MEMBERS) {
    if (isCommon && !isStatic && !served.has(name)) (names[complaint(feature)] ??= []).push(name);
  }
  return Object.entries(names).map(([message, alike]) => ({
    selector: `CallExpression[optional=false] > .callee > Identifier.property[name=/^(${alike.join("|")})$/]`,
    message,
  }));
}

function syntax() {
  return Object.entries(SYNTAX)
    .filter(([, feature]) => lacking(feature).length > 0)
    .map(([selector, feature]) => ({ selector, message: complaint(feature) }));
}

/** Settings for two of ESLint's own rules. */
export const TOO_NEW = {
  "no-restricted-properties": ["error", ...staticMembers()],
  "no-restricted-syntax": ["error", ...methods(), ...syntax()],
};

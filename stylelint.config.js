/** A browser that lacks one of these loses only polish, or has nothing for it to act on. */
const DISPENSABLE = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.align-content.flex_context.start_end",
  "properties.align-items.flex_context.last_baseline",
  "properties.color-scheme.only_light",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: DISPENSABLE, partialImplementation: true } }],
    // The plugin sees neither units nor nesting.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh", "cap", "rex", "rch"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports", "keyframes"] }],
  },
};

import js from "@eslint/js";

/* tsc knows which names exist. */
const rules = { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" };

export default [js.configs.recommended, { rules }];

import type { ApplicationBase } from "./applications.ts";

/** Types a mixin that only overrides, for any Handlebars application. A generic one overflows the compiler's stack. */
export const applicationMixin =
  (extend: (Base: typeof ApplicationBase) => unknown) =>
  <Base>(Base: Base): Base =>
    extend(Base as typeof ApplicationBase) as Base;

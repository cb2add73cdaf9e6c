export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** No browser tells of a keyboard, but a device whose pointer can hover nearly always has one. */
export const hasKeyboard = () => matchMedia('(hover: hover)').matches;

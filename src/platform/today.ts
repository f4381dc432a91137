/** The UTC date, so that a daily challenge changes at the same moment for everyone. */
export const today = () => new Date().toISOString().slice(0, 10);

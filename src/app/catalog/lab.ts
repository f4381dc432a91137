/** The lab is a page of its own, on Containment's model. */
export const loadLab = async () => ({
  default: (await import('../../games/containment/lab/view/Lab')).Lab,
});

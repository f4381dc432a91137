/** For a reading that several parts of a screen each ask for, of a state that never changes. */
export function remembered<Of extends object, Reading>(read: (of: Of) => Reading) {
  const readings = new WeakMap<Of, Reading>();
  return (of: Of): Reading => {
    const reading = readings.get(of) ?? read(of);
    readings.set(of, reading);
    return reading;
  };
}

import { useEffect, useState } from 'react';

/** Longer than a move's animation, so that a burst of moves is announced once. */
const QUIET_MS = 450;

/** Tells a screen reader the text, once it has stopped changing. */
export function Announcer({ text }: { text: string }) {
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), QUIET_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p role="status" className="visually-hidden">
      {spoken}
    </p>
  );
}

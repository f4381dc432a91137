import { HEAD_RADIUS, LIMB_WIDTH, POSES } from './figures';

export function FigureIcon({ pose }: { pose: keyof typeof POSES }) {
  const { head, body, colour } = POSES[pose];
  return (
    <svg aria-hidden width={22} height={22} viewBox="0 0 16 16">
      <circle cx={head[0]} cy={head[1]} r={HEAD_RADIUS} fill={colour} />
      <path
        d={body}
        fill="none"
        stroke={colour}
        strokeWidth={LIMB_WIDTH}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

import { HEAD_RADIUS, LIMB_WIDTH, POSES } from './figures';

export function FigureIcon({ pose, size = 22 }: { pose: keyof typeof POSES; size?: number }) {
  const { head, body, colour } = POSES[pose];
  return (
    <svg aria-hidden width={size} height={size} viewBox="0 0 16 16">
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
